/** What an author may write in a file under `packs/`. */
import * as v from "valibot";
import { TINTS } from "../icons.ts";

const Text = v.pipe(v.string(), v.nonEmpty("Must not be empty"));
const Data = v.optional(v.record(v.string(), v.unknown()), {});
const Whole = v.pipe(v.number(), v.integer());
const Tint = v.optional(v.picklist(TINTS));
export const Id = v.optional(
  v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/, "Must be 16 letters and digits")),
);

export const PackMeta = v.strictObject({
  label: Text,
  type: v.picklist(["Actor", "Item", "JournalEntry", "RollTable"]),
  folder: v.optional(Text),
  tint: Tint,
  ownership: v.optional(
    v.record(
      v.picklist(["PLAYER", "TRUSTED", "ASSISTANT", "GAMEMASTER"]),
      v.picklist(["INHERIT", "NONE", "LIMITED", "OBSERVER", "OWNER"]),
    ),
  ),
});
export type PackMeta = v.InferOutput<typeof PackMeta>;

export const FolderMeta = v.strictObject({ name: Text });

const document = { _id: Id, name: Text, flags: Data };

export const AuthoredItem = v.strictObject({ ...document, type: Text, icon: Text, tint: Tint, system: Data });
export type AuthoredItem = v.InferOutput<typeof AuthoredItem>;

export const BorrowedItem = v.strictObject({
  from: Text,
  _id: Id,
  name: v.optional(Text),
  icon: v.optional(Text),
  system: Data,
});

export const AuthoredActor = v.strictObject({
  ...AuthoredItem.entries,
  items: v.optional(v.array(v.record(v.string(), v.unknown())), []),
});

/** `[low, high]`, or one number for both. */
const Range = v.pipe(
  v.union([
    v.strictTuple([Whole, Whole]),
    v.pipe(
      Whole,
      v.transform((only): [number, number] => [only, only]),
    ),
  ]),
  v.check(([low, high]) => low <= high, "The low end must come first"),
);

export const AuthoredTable = v.strictObject({
  ...document,
  icon: Text,
  tint: Tint,
  description: v.optional(v.string(), ""),
  formula: Text,
  results: v.pipe(
    v.array(
      v.strictObject({ range: Range, name: Text, description: v.optional(v.string(), ""), flags: Data }),
    ),
    v.nonEmpty(),
  ),
});

export const AuthoredJournal = v.strictObject({
  ...document,
  pages: v.array(v.union([v.strictObject({ name: Text, text: Text }), v.strictObject({ doc: Text })])),
});

/** Parses `input`, or throws a line for each fault, led by its path below `root`. */
export function parse<S extends v.GenericSchema>(schema: S, input: unknown, root?: string): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const lines = result.issues.map((issue) => {
    const path = [root, v.getDotPath(issue)].filter(Boolean).join(".");
    if (issue.expected === "never") return `unknown key ${path}`;
    return path ? `${path}: ${issue.message}` : issue.message;
  });
  throw new Error(lines.join("\n"));
}
