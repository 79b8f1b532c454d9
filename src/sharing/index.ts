/**
 * Reading and writing shared files, for the game's windows and the `triweave` command alike. Nothing here
 * touches Foundry, the page or the disk: it takes `Source`s, which are documents' `toObject()`, and gives data.
 *
 * - **Import**: `read` the bytes or text, `compare` the reading with the Items at its destination, then
 *   create each new row's `entry` and update each changed row with `refresh`. A character in `actors` is
 *   created with its `items`, or laid over an existing one with `importOver`.
 * - **Refresh a character's copies**: `compare` the `gather`ed compendium Items with theirs, and `refresh`.
 *   For one Item whose origin is known, use `entryOf`, `rowFor` and `refresh`.
 * - **Export**: `gather` the Items, add the credits, and call `toJson`, `toCsv` or `toMarkdown`.
 */
export { compare, importOver, isVariant, refresh, type Row, rowFor } from "./compare.ts";
export { toCsv } from "./csv/write.ts";
export {
  type ActorEntry,
  type Credits,
  type Entry,
  type Grimoire,
  identityOf,
  SHARED_KINDS,
  type Source,
} from "./entry.ts";
export { entryOf, gather, NEEDED_TYPES } from "./gather.ts";
export { toJson } from "./grimoire.ts";
export { withoutSecrets } from "./html.ts";
export { LIMITS, tooLarge } from "./limits.ts";
export { toMarkdown } from "./markdown.ts";
export { type Remark, unreadable } from "./problems.ts";
export { read, refused } from "./read.ts";
export type { Reading } from "./reading.ts";

/** What a file picker should offer. */
export const EXTENSIONS = [".json", ".csv", ".tsv", ".txt", ".gcs", ".gct", ".adq", ".adm", ".skl"];
