/** Writes documents as a Foundry compendium. The system's build and the `pack` command both use it. */
import { hash } from "node:crypto";
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";

const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal", RollTable: "tables" };
const EMBEDDED = ["items", "effects", "pages", "results"] as const;

export type StoredDocument = { _id: string } & { [Field in (typeof EMBEDDED)[number]]?: StoredDocument[] };

export interface PackContents {
  type: keyof typeof COLLECTIONS;
  documents: Iterable<StoredDocument>;
  folders?: Iterable<StoredDocument>;
}

/** A Foundry id that is the same whenever `parts` are, so that links survive a rebuild. */
export const stableId = (...parts: string[]): string =>
  hash("sha512", JSON.stringify(parts), "base64")
    .replace(/[^A-Za-z0-9]/g, "")
    .slice(0, 16);

/** Foundry's packer files each document, embedded ones too, under its `_key`, and skips one without. */
function keyed(
  document: StoredDocument,
  collection: string,
  id = document._id,
): StoredDocument & { _key: string } {
  const result = { ...document, _key: `!${collection}!${id}` };
  for (const field of EMBEDDED) {
    const children = document[field];
    if (children)
      result[field] = children.map((child) => keyed(child, `${collection}.${field}`, `${id}.${child._id}`));
  }
  return result;
}

/** Replaces whatever the LevelDB at `destination` holds. */
export async function writePack(
  destination: string,
  { type, documents, folders = [] }: PackContents,
): Promise<void> {
  await using staging = await mkdtempDisposable(join(tmpdir(), "triweave-pack-"));
  const entries = [
    ...Array.from(documents, (document) => keyed(document, COLLECTIONS[type])),
    ...Array.from(folders, (folder) => keyed(folder, "folders")),
  ];
  for (const [index, entry] of entries.entries()) {
    await writeFile(join(staging.path, `${index}.json`), JSON.stringify(entry));
  }
  await compilePack(staging.path, destination);
}
