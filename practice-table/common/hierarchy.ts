import type { Manifest } from "./protocol.ts";

export const CORE_VERSION = "14.369";

/** Each top-level document, with the member of `game` that holds it. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
} as const;

export type WorldDocumentName = keyof typeof WORLD_COLLECTIONS;
export const isWorldDocument = (name: string): name is WorldDocumentName =>
  Object.hasOwn(WORLD_COLLECTIONS, name);

const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

/** The documents that one embeds, each with the field that holds them. */
export const embeddedIn = (documentName: string): Record<string, string> => EMBEDDED[documentName] ?? {};

export function embeddedField(parentName: string, documentName: string): string {
  const field = embeddedIn(parentName)[documentName];
  if (!field) throw new Error(`${documentName} is not a valid embedded Document within ${parentName}.`);
  return field;
}

const CORE_TYPES: Record<string, string[]> = {
  Actor: [],
  Item: [],
  ActiveEffect: ["base"],
  ChatMessage: ["base"],
  Combat: ["base"],
  Combatant: ["base"],
  JournalEntryPage: ["text", "image", "pdf", "video"],
};

/** The subtypes that may be stored, or nothing for a document that has none. */
export function subtypesOf(documentName: string, system: Manifest): string[] | undefined {
  return CORE_TYPES[documentName]?.concat(Object.keys(system.documentTypes?.[documentName] ?? {}));
}

export interface UuidParts {
  pack: string | null;
  /** From the top-level document down. */
  path: { documentName: string; id: string }[];
}

export function splitUuid(uuid: string): UuidParts {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const path: UuidParts["path"] = [];
  while (parts.length > 0) path.push({ documentName: parts.shift() ?? "", id: parts.shift() ?? "" });
  return { pack, path };
}
