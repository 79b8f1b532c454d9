import { sumBy } from "es-toolkit";
import { atLeast, poolOdds, totalsOf } from "../dice/d6-odds.ts";
import { poolRefusals, type WildOne } from "../dice/d6.ts";
import type { Text } from "../text.ts";
import { barsOf, finalPips, finalTn, resistanceShift, type WeaveRoll } from "./rolls.ts";

/** The defender's pool in pips; `unknown` leaves it out but still gives them the tie; null is unresisted. */
export type Resistance = number | "unknown" | null;

export const rollRefusals = (rolls: WeaveRoll[]): Text[] =>
  rolls.flatMap((roll) => poolRefusals(roll.label, finalPips(roll)));

function resistances(roll: WeaveRoll, resistance: Resistance, wildOne: WildOne) {
  if (typeof resistance !== "number") return [{ total: resistance && -Infinity, chance: 1 }];
  const shift = resistanceShift(roll);
  return Array.from(totalsOf(poolOdds(resistance, wildOne)), (chance, total) => ({
    total: total + shift,
    chance,
  }));
}

/** One roll's chance to succeed, and to succeed or fail without backlash. */
function rollOdds(roll: WeaveRoll, resistance: Resistance, wildOne: WildOne) {
  const pool = poolOdds(finalPips(roll), wildOne);
  const reach = atLeast(totalsOf(pool));
  const reachSafely = roll.backlash?.onWildOne ? atLeast(pool.clean) : reach;
  const tn = finalTn(roll);
  const bars = resistances(roll, resistance, wildOne).map(({ total, chance }) => ({
    chance,
    ...barsOf(tn, total),
  }));
  const passesSafely = sumBy(bars, ({ chance, succeeds }) => chance * reachSafely(succeeds));
  return {
    passes: sumBy(bars, ({ chance, succeeds }) => chance * reach(succeeds)),
    passesSafely,
    failsSafely: sumBy(bars, ({ chance, safe }) => chance * reachSafely(safe)) - passesSafely,
  };
}

/** The exact odds of a working whose pools can all be rolled. Rolling stops at the first failure. */
export function weaveOdds(rolls: WeaveRoll[], resistance: Resistance, wildOne: WildOne) {
  const each = rolls.map((roll, index) =>
    rollOdds(roll, index === rolls.length - 1 ? resistance : null, wildOne),
  );
  const safe = each.reduceRight(
    (rest, { passesSafely, failsSafely }) => failsSafely + passesSafely * rest,
    1,
  );
  return {
    each: each.map(({ passes }) => passes),
    success: each.reduce((chance, { passes }) => chance * passes, 1),
    backlash: rolls.some(({ backlash }) => backlash) ? Math.max(0, 1 - safe) : 0,
  };
}
