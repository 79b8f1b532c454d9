import { DIE } from "../dice/d6.ts";
import type { Pool } from "../model/documents.ts";
import { poolOf } from "../model/pools.ts";
import { decimal, list, meter } from "../schema/index.ts";
import { t, type Text } from "../text.ts";

/** The D6 wound track. */
export const WOUND = {
  healthy: 0,
  wounded: 1,
  woundedTwice: 2,
  incapacitated: 3,
  mortal: 4,
  dead: 5,
} as const;

/** The stored fields of an actor that has a wound track. */
export const WOUND_FIELDS = { wounds: meter(0, { min: 0, max: WOUND.dead }), stuns: list(decimal()) };

export const woundPool = (actor: { uuid: string; system: { wounds: { value: number } } }): Pool =>
  poolOf(actor, "wounds", actor.system.wounds.value, WOUND.dead);

export const woundLabel = (level: number): Text => t(`wound.${Object.keys(WOUND)[level] ?? "dead"}`);

export const woundPenalty = (level: number): number => 0 - DIE * Math.min(level, WOUND.woundedTwice);

/** The wound that damage inflicts when it beats Strength by `margin`. Under 4 it only stuns. */
export function woundOf(margin: number): number {
  if (margin >= 16) return WOUND.dead;
  if (margin >= 13) return WOUND.mortal;
  if (margin >= 9) return WOUND.incapacitated;
  return margin >= 4 ? WOUND.wounded : WOUND.healthy;
}

/** Where a new wound leaves someone who is already hurt. */
export function worsen(level: number, wound: number): number {
  if (wound === WOUND.healthy) return level;
  if (level >= WOUND.mortal) return wound >= WOUND.incapacitated ? WOUND.dead : level;
  if (level === WOUND.incapacitated) return Math.max(wound, WOUND.mortal);
  return wound === WOUND.wounded ? level + 1 : wound;
}
