/** Rewrites `system.json`, `template.json` and the grimoire's schema. With `--check`, fails if one is out of date. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { grimoireSchema } from "../src/sharing/json-schema.ts";
import { command, SourceError } from "./faults.ts";
import { toJson, writeFile } from "./files.ts";
import { loadPacks } from "./packs/load.ts";
import { ROOT } from "./paths.ts";
import { manifest, template } from "./steps/manifest.ts";

const { values } = parseArgs({ options: { check: { type: "boolean" } } });

await command(() => {
  const generated = {
    "system.json": manifest(loadPacks()),
    "template.json": template(),
    "grimoire.schema.json": grimoireSchema(),
  };
  for (const [name, contents] of Object.entries(generated)) {
    const path = join(ROOT, name);
    if (existsSync(path) && readFileSync(path, "utf8") === toJson(contents)) continue;
    if (values.check) throw new SourceError(`${name} is out of date: run npm run generate`);
    writeFile(path, toJson(contents));
    console.log(`Rewrote ${name}`);
  }
});
