/** What the server and its clients say to each other. It all travels as JSON. */
import type { Data } from "./objects.ts";

export interface PackMetadata {
  /** `package.name`, which is also the pack's key in `game.packs`. */
  id: string;
  name: string;
  label: string;
  type: string;
  packageName: string;
  packageType: "system" | "module" | "world";
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface PackFolder {
  name: string;
  color?: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: { src: string; layer?: string | null }[];
  languages?: { lang: string; name: string; path: string }[];
  packs?: { name: string; label: string; type: string; path?: string; ownership?: Record<string, string> }[];
  packFolders?: PackFolder[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  grid?: { distance?: number; units?: string };
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  flags?: Data;
}

export type Action = "create" | "update" | "delete";

export interface Operation {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  pack: string | null;
  /** Whole sources to create, changes with their `_id`, or a bare `_id` for each deletion. */
  entries: Data[];
  options: Data;
  /** Set by the server: the ActorDelta that a write to an unlinked token's actor left behind. */
  delta?: Data;
}

/** What was written. A batch that fails late has both operations and an error. */
export interface WriteResult {
  operations: Operation[];
  error?: string;
}

export interface PackSummary {
  metadata: PackMetadata;
  index: Data[];
  folders: Data[];
}

export interface Seat {
  _id: string;
  name: string;
  role: number;
  active: boolean;
}

export interface Welcome {
  userId: string;
  title: string;
  system: Manifest;
  modules: Manifest[];
  documents: Record<string, Data[]>;
  settings: Data;
  packs: PackSummary[];
  activeUsers: string[];
}

export interface Requests {
  join: () => Welcome;
  write: (operations: Operation[]) => WriteResult;
  setSetting: (key: string, value: unknown, scope: "world" | "user") => void;
  packIndex: (pack: string, fields: string[]) => Data[];
  packDocuments: (pack: string, ids: string[] | null) => Data[];
  createPack: (metadata: { name: string; label: string; type: string }) => string;
  query: (userId: string, name: string, data: unknown, timeout: number | null) => Promise<unknown>;
  reset: () => void;
}

export interface Notices {
  written: (operations: Operation[], userId: string) => void;
  setting: (key: string, value: unknown, userId: string, options: Data) => void;
  presence: (userId: string, active: boolean) => void;
  packCreated: (pack: PackSummary) => void;
  query: (name: string, data: unknown, senderId: string | null, timeout: number | null) => Promise<unknown>;
  reset: () => void;
}

/** A user's own setting is stored beside the world's, under a key that names the user. */
export const userSettingKey = (key: string, userId: string): string => `${key}@${userId}`;
