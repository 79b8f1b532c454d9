import { sumBy } from "es-toolkit";
import { itemsOf, type SystemOf } from "../model/kinds.ts";
import type { WeaverDoc } from "./fields.ts";
import { Trait } from "./items.ts";

export const attunementOf = (iq: number, ht: number, bought: number): number =>
  Math.floor((iq + ht) / 2) + bought;

/** The most ER that may be bought above EA. */
export const reserveLimit = (ea: number): number => Math.max(0, Math.floor((3 * ea) / 10));

export const talentCap = (ea: number): number => Math.max(0, Math.floor((ea - 8) / 2));

/** Meditation scales a rate by a tenth of its level, and never lowers it. */
const meditated = (rate: number, meditation: number) => Math.max(rate, Math.round((rate * meditation) / 10));

export const erPerHour = (meditation: number): number => meditated(2, meditation);

/** What a restful night removes. Without meditation first, the level is 0. */
export const residuePerNight = (meditation: number): number => meditated(8, meditation);

export const MAX_TIER = 3;
export const TIERS = [1, 2, MAX_TIER];

const tierOf = (residue: number, reserve: number): number =>
  TIERS.filter((times) => residue > times * reserve).length;

/** Attributes, and the maximum of each pool. */
export function statsOf({ system: { attributes, bought, residue } }: WeaverDoc) {
  const { st, dx, iq, ht } = attributes;
  const ea = attunementOf(iq, ht, bought.ea);
  const er = Math.max(0, ea + bought.er);
  const speed = (dx + ht + bought.speed) / 4;
  return {
    ...attributes,
    ea,
    er,
    hp: Math.max(1, st + bought.hp),
    fp: Math.max(1, ht + bought.fp),
    will: iq + bought.will,
    per: iq + bought.per,
    speed,
    dodge: Math.floor(speed) + 3,
    tier: tierOf(residue.value, er),
  };
}
export type Stats = ReturnType<typeof statsOf>;

/** The levels of all traits with this rule. One with no cost per level counts at least once. */
export const traitLevels = (actor: WeaverDoc, rule: SystemOf<typeof Trait>["rule"]): number =>
  sumBy(itemsOf(actor, Trait), ({ system }) =>
    system.rule === rule ? Math.max(system.perLevel ? 0 : 1, system.levels) : 0,
  );

export const buildupOf = (actor: WeaverDoc): number =>
  traitLevels(actor, "fastBuildup") - traitLevels(actor, "slowBuildup");
