import type { DocumentCollection } from "../collections/documents.ts";
import type { Document } from "../documents/document.ts";
import { game } from "../game.ts";
import { worldCollection } from "../uuid.ts";

export interface Place {
  documentName: string;
  parent: Document | null;
  pack: string | null;
}

/** The collection that an operation writes to. A token's actor is in none. */
export function collectionAt({
  documentName,
  parent,
  pack,
}: Place): DocumentCollection<Document> | undefined {
  if (parent) return parent.documentName === "Token" ? undefined : parent.getEmbeddedCollection(documentName);
  if (!pack) return worldCollection(documentName);
  return documentName === "Folder" ? game.packs.get(pack)?.folders : game.packs.get(pack);
}

export function documentAt(place: Place, id: string): Document | undefined {
  return place.parent
    ? place.parent.getEmbeddedDocument(place.documentName, id)
    : collectionAt(place)?.get(id);
}
