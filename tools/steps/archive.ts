import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { packageFiles } from "../../src/cli/zip.ts";
import { SourceError } from "../faults.ts";
import { toJson } from "../files.ts";
import { SYSTEM_ID, VERSION } from "../identity.ts";

export const ARCHIVE = `${SYSTEM_ID}.zip`;

/** Where a release of `repository`, given by its URL, publishes this version. */
export function releaseLinks(repository: string, tag: string) {
  if (!URL.canParse(repository)) throw new SourceError(`--repository takes a URL, not "${repository}".`);
  if (tag.replace(/^v/, "") !== VERSION) {
    throw new SourceError(`The tag ${tag} does not match version ${VERSION} in package.json.`);
  }
  const url = repository.replace(/\/$/, "");
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ARCHIVE}`,
  };
}

/** Zips a built system with `system.json` at the top, adding `links` to that manifest. */
export function archive(dist: string, links: object = {}): { zip: Uint8Array; manifest: string } {
  const built: object = JSON.parse(readFileSync(join(dist, "system.json"), "utf8"));
  const manifest = toJson({ ...built, ...links });
  return { zip: zipSync({ ...packageFiles(dist), "system.json": Buffer.from(manifest) }), manifest };
}
