import type { Text } from "../../../rules/text.ts";
import {
  type Entry,
  identityOf,
  isVariant,
  type Remark,
  type Row,
  type Source,
} from "../../../sharing/index.ts";
import type { Pack } from "../shelves.ts";

export interface Stored extends Source {
  id: string;
}

export const stored = ({
  id,
  name,
  type,
  img,
  _source,
}: Item.Implementation | Actor.Implementation): Stored => ({
  id: id ?? "",
  name,
  type,
  img,
  system: _source.system,
});

export type Home = { pack: Pack } | { actor: Actor.Implementation };

export type Pending = Extract<Row<Stored>, { status: "new" | "changed" }>;

/** What an import or a refresh would do, as things stand. */
export interface Plan {
  /** A function makes it, if it does not exist yet. */
  home: Home | (() => Promise<Home>);
  /** A character's own numbers, apart from their Items. */
  character?: Row<Stored>;
  rows: Row<Stored>[];
  /** The character's Items that the file does not have. */
  kept?: Stored[];
  notes: Remark[];
  /** Why it cannot go ahead. */
  refusal?: Text;
}

export const rowsOf = ({ character, rows }: Plan): Row<Stored>[] => (character ? [character, ...rows] : rows);

export const pendingIn = (plan: Plan): Pending[] =>
  rowsOf(plan).filter((row) => row.status === "new" || row.status === "changed");

/** An Item that was renamed or modified has been made into something else, so it is left out until put back. */
export const isDoubtful = (plan: Plan, row: Pending): boolean =>
  row.status === "changed" &&
  row !== plan.character &&
  (isVariant(row.existing) || identityOf(row.entry) !== identityOf(row.existing));

export type Key = string | Entry;

/** The same from one plan to the next, until the row is written. */
export const keyOf = (row: Pending): Key => (row.status === "new" ? row.entry : row.existing.id);
