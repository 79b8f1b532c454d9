import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { VERSION } from "../../tools/identity.ts";
import { archive, releaseLinks } from "../../tools/steps/archive.ts";
import { scratch } from "./scratch.ts";

const REPOSITORY = "https://example.com/owner/repo";

const built = () =>
  scratch({
    "system.json": { id: "triweave" },
    "triweave.js": "//",
    "packs/spells/CURRENT": "MANIFEST-000002",
    "packs/spells/000003.log": "",
    "packs/spells/LOCK": "",
    "packs/spells/LOG": "opened",
  });

test("the zip has the manifest at its top, and no pack's lock", () => {
  const files = unzipSync(archive(built()).zip);
  expect(Object.keys(files)).toEqual([
    "packs/spells/000003.log",
    "packs/spells/CURRENT",
    "system.json",
    "triweave.js",
  ]);
  expect(JSON.parse(strFromU8(files["system.json"]))).toEqual({ id: "triweave" });
});

test("a release's manifest, in the zip and beside it, points at the repository that ran it", () => {
  const { zip, manifest } = archive(built(), releaseLinks(REPOSITORY, `v${VERSION}`));
  expect(strFromU8(unzipSync(zip)["system.json"])).toBe(manifest);
  expect(JSON.parse(manifest)).toMatchObject({
    manifest: `${REPOSITORY}/releases/latest/download/system.json`,
    download: `${REPOSITORY}/releases/download/v${VERSION}/triweave.zip`,
  });
});

test("a tag that is not the version is refused", () => {
  expect(() => releaseLinks(REPOSITORY, "v0.0.1")).toThrow(`v0.0.1 does not match version ${VERSION}`);
});
