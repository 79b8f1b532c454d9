import { sum } from "es-toolkit";
import { t, type Text } from "../text.ts";

// A pool is a number of pips, three to a die: 4D+2 is 14.
export const DIE = 3;
export const MAX_DICE = 100;

export const WILD_ONES = ["count", "drop"] as const;
export type WildOne = (typeof WILD_ONES)[number];

export const diceOf = (pips: number): number => Math.floor(pips / DIE);

export function formatDieCode(pips: number): string {
  if (pips < 0) return `−${formatDieCode(-pips).replace("+", "−")}`;
  return `${diceOf(pips)}D${pips % DIE ? `+${pips % DIE}` : ""}`;
}

/** A change to a pool, such as `+1D+1` or `−2 pips` without the word. */
export function formatPips(pips: number): string {
  const size = Math.abs(pips);
  if (size < DIE) return `${pips < 0 ? "−" : "+"}${size}`;
  return pips < 0 ? formatDieCode(pips) : `+${formatDieCode(pips)}`;
}

/** Reads `4D+2`, `4d + 2`, `4D6+2` or `4`. */
export function parseDieCode(typed: string): { pips: number } | { problem: Text } {
  const code = typed.trim();
  const match = /^(\d+)\s*(?:d(\d*)\s*(?:([+\-−])\s*(\d+))?)?$/i.exec(code);
  if (!match) return { problem: t("dice.problem.dieCode", { code }) };
  const [, dice, sides, sign = "+", extra = "0"] = match;
  if (sides && sides !== "6") return { problem: t("dice.problem.sides", { code, sides }) };
  if (sign !== "+") return { problem: t("dice.problem.negativePips", { code }) };
  const pips = Number(dice) * DIE + Number(extra);
  if (diceOf(pips) > MAX_DICE) return { problem: t("dice.problem.tooMany", { code, max: MAX_DICE }) };
  return { pips };
}

/** Why a pool cannot be rolled: the 0D rule, or more dice than the odds are worked out for. */
export function poolRefusals(roll: Text, pips: number): Text[] {
  const code = formatDieCode(pips);
  if (pips < DIE) return [t("dice.problem.underOneDie", { roll, code })];
  return diceOf(pips) > MAX_DICE ? [t("dice.problem.tooMany", { code, max: MAX_DICE })] : [];
}

/** `wild` is the Wild Die's chain of throws. `dropped` indexes the other die that a mishap removes. */
export function totalOf(pips: number, wild: number[], others: number[], wildOne: WildOne) {
  const mishap = wild[0] === 1;
  const drops = mishap && wildOne === "drop";
  const highest = Math.max(0, ...others);
  const total = sum(wild) + sum(others) + (pips % DIE) - (drops ? 1 + highest : 0);
  return { total, mishap, drops, dropped: drops ? others.indexOf(highest) : -1 };
}
