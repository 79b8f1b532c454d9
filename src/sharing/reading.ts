import type { Text } from "../rules/text.ts";
import type { ActorEntry, Credits, Data, Grimoire } from "./entry.ts";
import type { Remark } from "./problems.ts";

/** An entry that cannot be imported. */
export interface Invalid {
  name: string;
  type: string;
  where: Text;
  reasons: Text[];
}

/** All that a file holds. One that was refused has `problems` and nothing else. */
export interface Reading extends Grimoire {
  actors: ActorEntry[];
  invalid: Invalid[];
  /** Why the file was refused, or each reason of each invalid entry. */
  problems: Remark[];
  /** What was not carried over, or was carried over differently. These do not stop an import. */
  notes: Remark[];
}

/** An entry as a reader found it, before it is checked. */
export interface Draft {
  where: Text;
  name: string;
  type: string;
  img?: string;
  system: Data;
  /** What the reader already found wrong. */
  reasons?: Text[];
  /** The part of a grimoire's fields that a spreadsheet has columns for. */
  paths?: string[];
  /** Given when its source says less than a grimoire would, or speaks of one character's copy. */
  carries?: string[];
  points?: number;
}

/** What a reader of one format gives. */
export interface Drafts extends Partial<Credits> {
  count: number;
  /** May be lazy, and add to `notes` as it goes. */
  drafts: Iterable<Draft>;
  /** The character who owns the drafts, if one does. */
  actor?: Draft;
  notes: Remark[];
}
