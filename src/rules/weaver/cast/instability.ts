import { chance3d6, odds3d6, type Outcome, outcomeOf, succeeded } from "../../dice/3d6.ts";

/** What any failure is at least, at this instability. */
export const failureAt = (instability: number): Outcome => (instability >= 2 ? "criticalFailure" : "failure");

/** Reads the first casting roll. */
export const judgeAt =
  (instability: number) =>
  (level: number, total: number): Outcome => {
    const alwaysFails = instability >= 4 ? 15 : instability === 3 ? 16 : Infinity;
    const outcome = total >= alwaysFails ? "failure" : outcomeOf(level, total);
    return outcome === "failure" ? failureAt(instability) : outcome;
  };

export const rollsAgain = (instability: number, first: Outcome): boolean =>
  instability === 1 && first === "failure";

/** Reads the second roll, which can only make a failure worse. */
export const judgeAgain = (level: number, total: number): Outcome =>
  succeeded(outcomeOf(level, total)) ? "failure" : "criticalFailure";

export function castingOdds(level: number, instability: number): Record<Outcome, number> {
  const odds = odds3d6(level, judgeAt(instability));
  const worsened = rollsAgain(instability, "failure") ? odds.failure * (1 - chance3d6(level)) : 0;
  return { ...odds, failure: odds.failure - worsened, criticalFailure: odds.criticalFailure + worsened };
}

export function chanceToCast(level: number, instability: number): number {
  const { success, criticalSuccess } = castingOdds(level, instability);
  return success + criticalSuccess;
}
