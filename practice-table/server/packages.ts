import { cp, mkdtempDisposable, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../common/objects.ts";
import type { Manifest, PackMetadata } from "../common/protocol.ts";

export interface Pack {
  metadata: PackMetadata;
  documents: Data[];
  folders: Data[];
}

export interface Package {
  type: "system" | "module";
  directory: string;
  manifest: Manifest;
  packs: Pack[];
}

/** Opening a LevelDB locks it and writes to it, so this opens a copy. */
async function readPack(directory: string, metadata: PackMetadata): Promise<Pack> {
  await using scratch = await mkdtempDisposable(join(tmpdir(), "practice-pack-"));
  await cp(directory, scratch.path, { recursive: true });
  const pack: Pack = { metadata, documents: [], folders: [] };
  await extractPack(scratch.path, join(scratch.path, "unused"), {
    transformEntry(entry) {
      const source: Data = JSON.parse(
        JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value)),
      );
      pack[String(entry._key).startsWith("!folders!") ? "folders" : "documents"].push(source);
      return false;
    },
  });
  return pack;
}

export async function readPackage(type: Package["type"], directory: string): Promise<Package> {
  const manifest: Manifest = JSON.parse(await readFile(join(directory, `${type}.json`), "utf8"));
  const packs = (manifest.packs ?? []).map(({ path, ...pack }) =>
    readPack(join(directory, path ?? `packs/${pack.name}`), {
      ...pack,
      id: `${manifest.id}.${pack.name}`,
      packageName: manifest.id,
      packageType: type,
    }),
  );
  return { type, directory, manifest, packs: await Promise.all(packs) };
}
