import * as v from "valibot";
import { EffectFlags } from "../model/documents.ts";
import { Text } from "../text.ts";

/** An Active Effect to create. The writer translates its name and stamps its start. */
export const EffectSpec = v.object({
  name: Text,
  img: v.string(),
  statuses: v.optional(v.array(v.string())),
  /** Added to `system.bonus.<key>`; a key that begins `system.` is a path of its own. */
  bonuses: v.optional(v.record(v.string(), v.number())),
  /** With none, it lasts until something ends it. */
  duration: v.optional(
    v.union([
      v.object({ seconds: v.number() }),
      v.object({ rounds: v.number(), until: v.picklist(["turnStart", "roundEnd"]) }),
    ]),
  ),
  flags: v.optional(EffectFlags),
});
export type EffectSpec = v.InferOutput<typeof EffectSpec>;

export const ItemSpec = v.object({
  type: v.string(),
  name: Text,
  img: v.string(),
  system: v.record(v.string(), v.unknown()),
});
export type ItemSpec = v.InferOutput<typeof ItemSpec>;

const common = {
  label: Text,
  /** Paid whatever the outcome, so a blind card need not hold it back. */
  cost: v.optional(v.boolean()),
  /** Damage, for the `postDamage` hook. */
  damage: v.optional(v.boolean()),
  /** Listed for the GM alone, or, as bookkeeping, for nobody. */
  shown: v.optional(v.picklist(["gm", "never"])),
};

// Cards can be edited by their authors, so what a card can touch is limited by its type.
const doc = v.pipe(
  v.string(),
  v.regex(/^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+(\.Item\.\w+)?(\.ActiveEffect\.\w+)?$/),
);
const embedded = v.pipe(doc, v.regex(/\.(Item|ActiveEffect)\./));
const path = v.pipe(
  v.string(),
  v.regex(/^(name|(system|flags\.triweave)(\.(?!__proto__|constructor)\w+)+)$/),
);

export const Change = v.variant("op", [
  v.object({
    ...common,
    op: v.literal("delta"),
    doc,
    path,
    amount: v.number(),
    min: v.nullable(v.number()),
    max: v.nullable(v.number()),
  }),
  v.object({ ...common, op: v.literal("set"), doc, path, value: v.unknown() }),
  v.object({ ...common, op: v.literal("effect"), doc: embedded, spec: EffectSpec }),
  v.object({ ...common, op: v.literal("item"), doc: embedded, spec: ItemSpec }),
  v.object({ ...common, op: v.literal("delete"), doc: embedded }),
  v.object({ ...common, op: v.literal("clock"), doc: v.literal("clock"), amount: v.number() }),
]);
export type Change = v.InferOutput<typeof Change>;
export type ChangeNotes = Partial<Pick<Change, "cost" | "damage" | "shown">>;

/** A change that was written, with what it takes to reverse it exactly. */
export const Applied = v.object({
  change: Change,
  /** The value, or for a deleted document its whole source. */
  before: v.optional(v.unknown()),
  after: v.optional(v.unknown()),
  /** Its document had gone, so it did nothing. */
  void: v.optional(v.boolean()),
});
export type Applied = v.InferOutput<typeof Applied>;
