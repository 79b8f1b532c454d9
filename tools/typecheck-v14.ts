/** Checks `src/` against a checkout of the Foundry 14 declarations, which are not on npm. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { command, SourceError } from "./faults.ts";
import { toJson, writeFile } from "./files.ts";
import { fromCaller, ROOT } from "./paths.ts";
import { run } from "./run.ts";

const HELP = "See docs/development.md for how to prepare a checkout of foundry-vtt-types.";

await command(() => {
  if (!process.argv[2]) throw new SourceError(`Usage: npm run typecheck:v14 -- DIR\n${HELP}`);
  const checkout = fromCaller(process.argv[2]);
  for (const needed of ["src/index.d.mts", "node_modules"]) {
    if (!existsSync(join(checkout, needed))) throw new SourceError(`${checkout} has no ${needed}.\n${HELP}`);
  }
  const entry = (dir: string) => [join(checkout, "src", dir, "index.d.mts")];
  const config = {
    extends: "../tsconfig.json",
    compilerOptions: {
      types: [],
      paths: {
        "fvtt-types/configuration": entry("configuration"),
        "fvtt-types/utils": entry("utils"),
        "fvtt-types/documents": [join(checkout, "src/foundry/client/documents/_module.d.mts")],
      },
    },
    files: entry("."),
    include: ["../src", "../types"],
    exclude: ["../src/cli"],
  };
  writeFile(join(ROOT, "build/tsconfig.v14.json"), toJson(config));
  run("npx tsc -p build/tsconfig.v14.json");
});
