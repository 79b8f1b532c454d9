import { PMF } from "@yipe/dice";
import { chanceToBeat } from "../src/rules/dice/d6-odds.ts";
import { DIE } from "../src/rules/dice/d6.ts";
import { weaveOdds } from "../src/rules/witch/odds.ts";
import { FORCE_SKILLS } from "../src/rules/witch/skills.ts";
import { type Figure, medianTime } from "./support/measure.ts";

const RUNS = 501;
const EXPLOSIONS = 22;
const EPSILON = 1e-18;

/** A die whose 6 is added and thrown again, up to this many times. */
function dieOf(explosions: number): PMF {
  const odds = new Map<number, number>();
  for (let sixes = 0; sixes <= explosions; sixes++)
    for (let face = 1; face <= (sixes < explosions ? 5 : 6); face++)
      odds.set(6 * sixes + face, 6 ** -(sixes + 1));
  return PMF.fromMap(odds, EPSILON);
}

function theirs(): number {
  PMF.clearCache();
  const [plain, wild] = [dieOf(0), dieOf(EXPLOSIONS)];
  const witch = plain.power(29).convolve(wild);
  let chance = 0;
  for (const [total, { p }] of plain.power(19).convolve(wild)) chance += p * witch.tailProbGT(total);
  return chance;
}

const ours = () => chanceToBeat(30 * DIE, 20 * DIE, "count");

const HUGE = FORCE_SKILLS.map((skill) => ({
  skill,
  label: skill,
  pips: 100 * DIE,
  modifiers: [],
  tn: 340,
  tnModifiers: [],
  backlash: { onWildOne: true },
}));

export default async function (): Promise<Figure[]> {
  if (Math.abs(ours() - theirs()) > 1e-9) throw new Error(`The odds differ: ${ours()} and ${theirs()}.`);
  const [own, peer] = [await medianTime(RUNS, ours), await medianTime(RUNS, theirs)];
  return [
    { what: "Exact odds of 30D against 20D, with Wild Dice", value: own * 1000, unit: "µs" },
    { what: "The same by @yipe/dice, its cache cleared", value: peer * 1000, unit: "µs" },
    { what: "D6 odds: times as fast as @yipe/dice", value: peer / own, unit: "×", atLeast: 10 },
    {
      what: "Success and backlash odds of three 100D rolls against 100D",
      value: await medianTime(31, () => weaveOdds(HUGE, 100 * DIE, "drop")),
      unit: "ms",
      atMost: 16,
    },
  ];
}
