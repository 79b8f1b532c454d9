import { clamp } from "es-toolkit";
import type { Amount } from "../../dice/amount.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../../units.ts";

/** A modifier to the roll, and the time as dice that each count `unit` seconds. */
export interface InventionRow {
  modifier: number;
  dice: Amount;
  unit: number;
}

const MAX_DICE = 100;

const row = (modifier: number, count: number, add: number, unit: number): InventionRow => ({
  modifier,
  dice: { count: Math.min(count, MAX_DICE), sides: 6, add: Math.max(add, -MAX_DICE + 1) },
  unit,
});

/** Up to 10 points, up to 20, and then each further 20, as far as 120. */
const PLAIN = [
  row(-7, 2, 2, HOUR),
  row(-9, 1, 0, 10 * HOUR),
  row(-11, 1, 0, DAY),
  row(-13, 2, 0, DAY),
  row(-15, 2, 0, 4 * DAY),
  row(-17, 4, 0, WEEK),
  row(-19, 6, 0, WEEK),
];
const CRAFTER = [
  row(-2, 2, 0, 5 * MINUTE),
  row(-3, 4, 0, 10 * MINUTE),
  row(-5, 2, 0, HOUR),
  row(-6, 4, 0, HOUR),
  row(-8, 2, 0, 5 * HOUR),
  row(-9, 1, 0, DAY),
  row(-11, 2, -1, DAY),
];

export function inventionRow(points: number, crafter: boolean): InventionRow {
  const index = points <= 10 ? 0 : Math.ceil(points / 20);
  const beyond = index - PLAIN.length;
  return crafter
    ? (CRAFTER[index] ?? row(-12 - Math.ceil((3 * beyond) / 2), 3 + beyond, -2 - beyond, DAY))
    : (PLAIN[index] ?? row(-21 - 2 * beyond, 4 + beyond, 0, 2 * WEEK));
}

export const WORKSPACES = ["improvised", "none", "other", "professional"] as const;
export const workspaceBonus = (workspace: (typeof WORKSPACES)[number], crafter: boolean): number =>
  ({ none: -5, improvised: 0, other: crafter ? 0 : 2, professional: crafter ? 2 : 5 })[workspace];

/** In order, from −2 to +2. */
export const KITS = ["improvised", "cheap", "average", "good", "luxury"] as const;
export const kitBonus = (kit: (typeof KITS)[number]): number => KITS.indexOf(kit) - 2;

export const modificationBonus = (crafter: boolean): number => (crafter ? 4 : 5);

/** What the GM's hidden die makes of a success. */
export function workmanship(die: number, margin: number, way: { crafter: boolean; modifying: boolean }) {
  const flaws = Math.ceil((die + (way.crafter ? 2 : 0)) / (way.modifying ? 2 : 1)) - 2 * margin;
  return { quirks: clamp(flaws, 0, 3), scrolls: 1 + Math.max(0, Math.floor(-flaws / 4)) };
}
