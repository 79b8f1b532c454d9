import { sumBy } from "es-toolkit";
import * as v from "valibot";
import { chance3d6, type Outcome, outcomeOf, succeeded, TOTALS } from "../../dice/3d6.ts";
import { sumOf } from "../../dice/modifiers.ts";
import { effectiveLevel, Weighing } from "./adjust.ts";
import { castingOdds, failureAt, judgeAt } from "./instability.ts";
import { FAILED_PARAMETER, ParameterRoll } from "./parameters.ts";

export const LOWEST_LEVEL = 3;

/** Everything that decides whether a cast succeeds. */
export const Attempt = v.object({
  weighing: Weighing,
  rolls: v.array(ParameterRoll),
  instability: v.number(),
});
export type Attempt = v.InferOutput<typeof Attempt>;

export const levelOfRoll = ({ level, modifiers }: ParameterRoll): number => level + sumOf(modifiers);

/** Each way that the parameter rolls can fall: what they earn together, and how likely that is. */
export const branchesOf = (rolls: ParameterRoll[]): { earned: number; chance: number }[] =>
  rolls.reduce(
    (branches, roll) => {
      const made = chance3d6(levelOfRoll(roll));
      return branches.flatMap(({ earned, chance }) => [
        { earned: earned + roll.bonus, chance: chance * made },
        { earned: earned + FAILED_PARAMETER, chance: chance * (1 - made) },
      ]);
    },
    [{ earned: 0, chance: 1 }],
  );

/** The effective level if every parameter roll succeeds. */
export const bestLevel = ({ weighing, rolls }: Attempt): number =>
  effectiveLevel(weighing)(sumBy(rolls, ({ bonus }) => bonus));

/** A cast that falls below 3 once begun fails unrolled. One that began there has the GM's leave to roll. */
export const collapses = (attempt: Attempt, level: number): boolean =>
  level < LOWEST_LEVEL && bestLevel(attempt) >= LOWEST_LEVEL;

function levelsOf(attempt: Attempt) {
  const levelAfter = effectiveLevel(attempt.weighing);
  return branchesOf(attempt.rolls).map(({ earned, chance }) => ({ level: levelAfter(earned), chance }));
}

export function attemptOdds(attempt: Attempt): Record<Outcome, number> {
  const odds = { criticalSuccess: 0, success: 0, failure: 0, criticalFailure: 0 };
  for (const { level, chance } of levelsOf(attempt)) {
    if (collapses(attempt, level)) {
      odds[failureAt(attempt.instability)] += chance;
      continue;
    }
    const rolled = castingOdds(level, attempt.instability);
    for (const outcome of ["criticalSuccess", "success", "failure", "criticalFailure"] as const)
      odds[outcome] += chance * rolled[outcome];
  }
  return odds;
}

export interface Rolled {
  level: number;
  total: number;
}

/** The margin that a target must match. The weaver's level counts as no more than 16, or the target's. */
export const marginAgainst = ({ level, total }: Rolled, resistance: number): number =>
  Math.min(level, Math.max(16, resistance)) - total;

export const resists = (cast: Rolled, { level, total }: Rolled): boolean =>
  succeeded(outcomeOf(level, total)) && level - total >= marginAgainst(cast, level);

export const chanceUnresisted = (cast: Rolled, resistance: number): number =>
  sumBy(TOTALS, ({ total, chance }) => (resists(cast, { level: resistance, total }) ? 0 : chance));

/** The chance that the cast succeeds and a target with this Will or HT fails to resist it. */
export function chanceToOvercome(attempt: Attempt, resistance: number): number {
  const judge = judgeAt(attempt.instability);
  const at = (level: number) =>
    sumBy(TOTALS, ({ total, chance }) =>
      succeeded(judge(level, total)) ? chance * chanceUnresisted({ level, total }, resistance) : 0,
    );
  return sumBy(levelsOf(attempt), ({ level, chance }) =>
    collapses(attempt, level) ? 0 : chance * at(level),
  );
}
