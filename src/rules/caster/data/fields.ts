import type { ActorWith } from "../../model/kinds.ts";
import { decimal, flag, group, int, list, text } from "../../schema/index.ts";
import { Saves, Scores, Skills } from "./abilities.ts";

const store = (initial: number) =>
  group({ value: int(initial, { min: 0 }), capacity: int(initial, { min: 0 }) });

export const CASTER_FIELDS = {
  abilities: Scores,
  saves: Saves,
  skills: Skills,
  proficiency: int(2, { min: 0 }),
  hp: group({ value: int(20, { min: 0 }), max: int(20, { min: 1 }) }),
  /** Before Dexterity and armour. */
  ac: int(10),
  arcane: int(5),
  castingBonus: int(1),
  vis: store(200),
  /** Plain substance, drawn on until the caster has a substance Item. */
  substance: store(600),
  /** The id of a substance Item. */
  preferred: text(),
  /** Casting marks earned before any mastery on the sheet. */
  marks: decimal(0, { min: 0, max: 1e6 }),
  /** A mastery's id for each level gained, in order. */
  gained: list(text()),
  infusionSpent: flag(),
};

export type CasterDoc = ActorWith<typeof CASTER_FIELDS>;
