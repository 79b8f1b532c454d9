import { type Document, getDocumentClass } from "../client/documents/index.ts";
import { game } from "../client/game.ts";
import { asData } from "../common/objects.ts";

/** The name of a document's subtype, if it has one that a system declared. */
export function typeLabel(documentName: string, type: unknown): string | undefined {
  const declared = typeof type === "string" && type in asData(game.system.documentTypes?.[documentName]);
  return declared ? game.i18n.localize(`TYPES.${documentName}.${type}`) : undefined;
}

export function imageOf({ _source: { img } }: Document): string | undefined {
  return typeof img === "string" ? img : undefined;
}

const DROPPABLE = new Set(["Actor", "Item", "ActiveEffect", "Folder", "JournalEntry", "Macro", "RollTable"]);

export async function documentFromDrop(data: Record<string, unknown>): Promise<Document | null> {
  const { type } = data;
  return typeof type === "string" && DROPPABLE.has(type) ? getDocumentClass(type).fromDropData(data) : null;
}
