import { DIE, diceOf, type WildOne } from "./d6.ts";

/** The chance of each total, by index, split by whether the Wild Die's first throw was a 1. */
export interface PoolOdds {
  clean: Float64Array;
  mishap: Float64Array;
}

// 6^-22 is below what a double can add to 1, so following more explosions changes no result.
const EXPLOSIONS = 22;

/** The chance of each sum of `dice` d6 that all show at most `highest`. */
function sums(dice: number, highest: number): Float64Array {
  const odds = new Float64Array(dice * 6 + 1);
  odds[0] = 1;
  for (let die = 1; die <= dice; die++) {
    // Downwards, so that the sliding window reads only sums that this die has not yet touched.
    let window = 0;
    const top = die * highest;
    for (let face = 1; face <= highest; face++) window += odds[top - face] ?? 0;
    for (let total = top; total >= die; total--) {
      odds[total] = window / 6;
      window -= odds[total - 1] ?? 0;
      if (total > highest) window += odds[total - 1 - highest] ?? 0;
    }
    odds[die - 1] = 0;
  }
  return odds;
}

/** The chance of each sum of `dice` d6 with the highest die left out. */
function sumsLessHighest(dice: number): Float64Array {
  if (dice === 0) return Float64Array.of(1);
  const odds = new Float64Array(dice * 6 + 1);
  let lower: Float64Array = new Float64Array(odds.length);
  for (let highest = 1; highest <= 6; highest++) {
    const atMost = sums(dice, highest);
    for (let total = highest; total < atMost.length; total++)
      odds[total - highest] = (odds[total - highest] ?? 0) + (atMost[total] ?? 0) - (lower[total] ?? 0);
    lower = atMost;
  }
  return odds;
}

export function poolOdds(pips: number, wildOne: WildOne): PoolOdds {
  const extra = pips % DIE;
  const others = sums(diceOf(pips) - 1, 6);
  const size = others.length + extra + 6 * EXPLOSIONS;
  const clean = new Float64Array(size);
  const mishap = new Float64Array(size);

  // `exploding` is the other dice plus any exploding die: a 6 is the same odds again, six higher.
  const exploding = new Float64Array(size);
  const before = (total: number) => (total >= 0 && total < others.length ? (others[total] ?? 0) : 0);
  for (let total = 1; total + extra < size; total++) {
    const again = total >= 6 ? (exploding[total - 6] ?? 0) : 0;
    const chance =
      (before(total - 2) + before(total - 3) + before(total - 4) + before(total - 5) + again) / 6;
    clean[total + extra] = chance;
    exploding[total] = chance + before(total - 1) / 6;
  }

  const [rest, shift] = wildOne === "drop" ? [sumsLessHighest(diceOf(pips) - 1), extra] : [others, extra + 1];
  for (let total = 0; total < rest.length; total++) mishap[total + shift] = (rest[total] ?? 0) / 6;
  return { clean, mishap };
}

/** The chance of each total, mishap or not. */
export function totalsOf({ clean, mishap }: PoolOdds): Float64Array {
  const totals = clean.slice();
  for (let total = 0; total < totals.length; total++)
    totals[total] = (clean[total] ?? 0) + (mishap[total] ?? 0);
  return totals;
}

/** Gives the chance of reaching at least a total. */
export function atLeast(odds: Float64Array): (total: number) => number {
  const tail = new Float64Array(odds.length + 1);
  for (let total = odds.length - 1; total >= 0; total--)
    tail[total] = (tail[total + 1] ?? 0) + (odds[total] ?? 0);
  return (total) => Math.max(0, tail[Math.min(Math.max(total, 0), odds.length)] ?? 0);
}

/** The chance that a pool meets a target number. */
export const chanceD6 = (pips: number, tn: number, wildOne: WildOne): number =>
  atLeast(totalsOf(poolOdds(pips, wildOne)))(tn);

/** The chance that a pool exceeds `floor`, and an opposing pool by at least `margin`. */
export function chanceToBeat(
  pips: number,
  opposed: number,
  wildOne: WildOne,
  floor = -1,
  margin = 1,
): number {
  const reach = atLeast(totalsOf(poolOdds(pips, wildOne)));
  const defence = totalsOf(poolOdds(opposed, wildOne));
  let chance = 0;
  for (let total = 0; total < defence.length; total++)
    chance += (defence[total] ?? 0) * reach(Math.max(total + margin, floor + 1));
  return chance;
}
