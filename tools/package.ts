/** Writes `triweave.zip`. With `--repository URL --tag TAG`, also the manifest to publish beside it. */
import { join } from "node:path";
import { parseArgs } from "node:util";
import { command } from "./faults.ts";
import { writeFile } from "./files.ts";
import { VERSION } from "./identity.ts";
import { DIST, ROOT } from "./paths.ts";
import { archive, ARCHIVE, releaseLinks } from "./steps/archive.ts";

const { repository, tag } = parseArgs({
  options: { repository: { type: "string" }, tag: { type: "string", default: `v${VERSION}` } },
}).values;

await command(() => {
  const { zip, manifest } = archive(DIST, repository ? releaseLinks(repository, tag) : {});
  writeFile(join(ROOT, ARCHIVE), zip);
  if (repository) writeFile(join(ROOT, "build/release/system.json"), manifest);
  console.log(
    `Wrote ${ARCHIVE} (${Math.round(zip.length / 1000)} kB). Unpack it into Data/systems/triweave.`,
  );
});
