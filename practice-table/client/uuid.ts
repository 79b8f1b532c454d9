import { WORLD_COLLECTIONS, type UuidParts, isWorldDocument, splitUuid } from "../common/hierarchy.ts";
import type { IndexEntry } from "./collections/compendium.ts";
import type { WorldCollection } from "./collections/world.ts";
import type { Document } from "./documents/document.ts";
import { game } from "./game.ts";

export function worldCollection(documentName: string): WorldCollection<Document> | undefined {
  return isWorldDocument(documentName) ? game[WORLD_COLLECTIONS[documentName]] : undefined;
}

function descend(root: Document | null | undefined, path: UuidParts["path"]): Document | null {
  let document = root;
  for (const { documentName, id } of path) document = document?.getEmbeddedDocument(documentName, id);
  return document ?? null;
}

export function parseUuid(uuid: string | null | undefined) {
  const { pack, path } = splitUuid(uuid ?? "");
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last?.id) return null;
  const embedded = path.slice(1).flatMap(({ documentName, id }) => [documentName, id]);
  return {
    uuid,
    collection: pack ? game.packs.get(pack) : worldCollection(first.documentName),
    type: last.documentName,
    id: last.id,
    primaryType: embedded.length > 0 ? first.documentName : undefined,
    primaryId: embedded.length > 0 ? first.id : undefined,
    embedded,
  };
}

/** A document that this client holds: one of the world's, or one that it has fetched from a pack. */
export function heldDocument(uuid: string): Document | null {
  const { pack, path } = splitUuid(uuid);
  const [root, ...rest] = path;
  if (!root) return null;
  return descend((pack ? game.packs.get(pack) : worldCollection(root.documentName))?.get(root.id), rest);
}

/** A pack gives only its index entry, even once fetched: Foundry drops fetched documents after a while. */
export function fromUuidSync(
  uuid: string | null | undefined,
  { strict = true } = {},
): Document | IndexEntry | null {
  if (!uuid) return null;
  const { pack, path } = splitUuid(uuid);
  if (!pack) return heldDocument(uuid);
  if (path.length === 1) return game.packs.get(pack)?.index.get(path[0]?.id) ?? null;
  if (strict)
    throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium's document.`);
  return null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  if (!uuid) return null;
  const { pack, path } = splitUuid(uuid);
  if (pack && path[0]) await game.packs.get(pack)?.getDocument(path[0].id);
  return heldDocument(uuid);
}
