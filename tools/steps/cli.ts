import { chmodSync } from "node:fs";
import { join } from "node:path";
import { flattenObject } from "es-toolkit";
import { build } from "vite";
import project from "../../package.json" with { type: "json" };
import { demoWorld } from "../../src/cli/demo-world.ts";
import type { Shipped } from "../../src/cli/shipped.ts";
import { Aspect, Discipline } from "../../src/rules/weaver/items.ts";
import { writeFile } from "../files.ts";
import { VERSION } from "../identity.ts";
import type { Pack } from "../packs/load.ts";
import { ROOT } from "../paths.ts";
import type { Translations } from "./languages.ts";

/** Bundles the `triweave` command, since Node runs no TypeScript from inside `node_modules`. */
export async function buildCli(packs: Map<string, Pack>, english: Translations = {}): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: Object.keys(project.dependencies) },
    build: {
      ssr: "src/cli/main.ts",
      outDir: "build/cli",
      target: "esnext",
      license: { fileName: "LICENSES.md" },
      rolldownOptions: { output: { entryFileNames: "triweave.js", chunkFileNames: "[name]-[hash].js" } },
    },
  });
  chmodSync(join(ROOT, project.bin.triweave), 0o755);

  const known = [...packs.values()]
    .flatMap(({ documents }) => [...documents.values()])
    .flatMap((document) => ("system" in document ? [document] : []))
    .filter(({ type }) => type === Discipline.type || type === Aspect.type)
    .map(({ name, type, img, system }) => ({ name, type, img, system }));
  const shipped: Shipped = {
    version: VERSION,
    phrases: flattenObject(english),
    known,
    seed: demoWorld(packs),
  };
  writeFile(join(ROOT, "build/cli/shipped.json"), JSON.stringify(shipped));
}
