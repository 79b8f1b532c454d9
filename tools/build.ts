import { join } from "node:path";
import { build } from "vite";
import { writePack } from "../src/cli/leveldb.ts";
import { grimoireSchema } from "../src/sharing/json-schema.ts";
import { command } from "./faults.ts";
import { toJson, writeFile } from "./files.ts";
import { loadPacks } from "./packs/load.ts";
import { DIST, ROOT } from "./paths.ts";
import { writeAssets } from "./steps/assets.ts";
import { buildCli } from "./steps/cli.ts";
import { mergeLanguages } from "./steps/languages.ts";
import { manifest } from "./steps/manifest.ts";
import { buildTableClient } from "./steps/table-client.ts";

await command(async () => {
  const packs = loadPacks();
  const languages = mergeLanguages(ROOT);

  await build({ root: ROOT, logLevel: "warn" });
  writeAssets(packs);
  for (const [code, translations] of languages) {
    writeFile(join(DIST, `lang/${code}.json`), JSON.stringify(translations));
  }
  for (const [name, { meta, documents, folders }] of packs) {
    await writePack(join(DIST, "packs", name), { type: meta.type, documents: documents.values(), folders });
  }
  writeFile(join(DIST, "grimoire.schema.json"), toJson(grimoireSchema()));
  // Last, so that a build that fails midway is not mistaken for a system.
  writeFile(join(DIST, "system.json"), toJson(manifest(packs)));
  await buildTableClient();
  await buildCli(packs, languages.get("en"));

  const count = packs.values().reduce((sum, { documents }) => sum + documents.size, 0);
  console.log(
    `Built dist/ with ${count} documents in ${packs.size} packs (${process.uptime().toFixed(1)} s)`,
  );
});
