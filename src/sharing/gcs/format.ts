/** The parts of GCS's files that Triweave reads, in versions 2 to 5. GCS leaves out zeros and falses. */
import * as v from "valibot";
import { LIMITS } from "../limits.ts";

export const VERSIONS = { oldest: 2, newest: 5 };

const text = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.prose)), "");
/** Names and their replacements multiply each other's length. */
const phrase = v.pipe(v.string(), v.maxLength(1000));
const flag = v.optional(v.boolean(), false);
const figure = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));
/** Version 2 writes some numbers as text. */
const numeric = v.union([figure, v.pipe(v.string(), v.decimal(), v.toNumber(), figure)]);
const number = v.optional(numeric, 0);
const listOf = <S extends v.GenericSchema>(item: S) => v.nullish(v.array(item), () => []);

/** Rows are checked one at a time, so that a fault names its row. */
const rows = listOf(v.unknown());

const ROW = {
  id: text,
  type: text,
  name: v.optional(phrase, ""),
  notes: text,
  local_notes: text,
  userdesc: text,
  reference: text,
  disabled: flag,
  replacements: v.optional(v.record(v.string(), phrase), {}),
  children: v.optional(v.array(v.unknown())),
};

export const Row = v.object(ROW);
export type Row = v.InferOutput<typeof Row>;

const Feature = v.object({
  type: text,
  attribute: text,
  /** Such as `striking_only`, which leaves the attribute itself alone. */
  limitation: v.optional(v.string(), "none"),
  amount: number,
  per_level: flag,
  name: v.fallback(v.object({ qualifier: text }), { qualifier: "" }),
});

export type Feature = v.InferOutput<typeof Feature>;

export const Modifier = v.object({
  ...ROW,
  cost_adj: v.optional(v.string()),
  cost: number,
  cost_type: v.optional(v.picklist(["percentage", "points", "multiplier"]), "percentage"),
  levels: number,
  use_level_from_trait: flag,
  affects: v.optional(v.picklist(["total", "base_only", "levels_only"]), "total"),
});
export type Modifier = v.InferOutput<typeof Modifier>;

const Weapon = v.object({
  damage: v.optional(v.object({ type: text }), {}),
  accuracy: text,
  range: text,
});

export const Trait = v.object({
  ...ROW,
  base_points: number,
  points_per_level: number,
  levels: v.optional(numeric),
  can_level: v.optional(v.boolean()),
  round_down: flag,
  cr: number,
  frequency: number,
  container_type: text,
  tags: listOf(v.string()),
  modifiers: rows,
  features: listOf(Feature),
  weapons: listOf(Weapon),
  prereqs: v.optional(v.unknown()),
});
export type Trait = v.InferOutput<typeof Trait>;

export const Skill = v.object({
  ...ROW,
  specialization: text,
  difficulty: text,
  points: number,
  calc: v.optional(v.object({ level: v.optional(v.number()) }), {}),
});
export type Skill = v.InferOutput<typeof Skill>;

export const Equipment = v.object({
  ...ROW,
  description: text,
  quantity: number,
  weapons: rows,
  features: rows,
});

export const Note = v.object({ ...ROW, text, markdown: text });

const Attribute = v.object({
  attr_id: v.string(),
  adj: number,
  calc: v.optional(v.object({ value: v.optional(figure), current: v.optional(figure), points: number }), {}),
});
export type Attribute = v.InferOutput<typeof Attribute>;

export const GcsFile = v.object({
  version: v.number(),
  profile: v.optional(v.looseObject({ name: text })),
  settings: v.optional(v.object({ use_multiplicative_modifiers: flag }), {}),
  total_points: v.optional(figure),
  attributes: listOf(Attribute),
  rows,
  traits: rows,
  advantages: rows,
  skills: rows,
  spells: rows,
  equipment: rows,
  other_equipment: rows,
  notes: rows,
});
export type GcsFile = v.InferOutput<typeof GcsFile>;
