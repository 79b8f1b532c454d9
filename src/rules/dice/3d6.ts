export type Outcome = "criticalSuccess" | "success" | "failure" | "criticalFailure";

export const succeeded = (outcome: Outcome): boolean =>
  outcome === "success" || outcome === "criticalSuccess";

/** Each total of 3d6 with its chance. */
export const TOTALS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1].map((ways, index) => ({
  total: index + 3,
  chance: ways / 216,
}));

/** The GURPS success roll. */
export function outcomeOf(level: number, total: number): Outcome {
  if (total <= 4 || (total === 5 && level >= 15) || (total === 6 && level >= 16)) return "criticalSuccess";
  if (total <= level && total <= 16) return "success";
  if (total === 18 || (total === 17 && level <= 15) || total - level >= 10) return "criticalFailure";
  return "failure";
}

export function odds3d6(level: number, judge = outcomeOf): Record<Outcome, number> {
  const odds = { criticalSuccess: 0, success: 0, failure: 0, criticalFailure: 0 };
  for (const { total, chance } of TOTALS) odds[judge(level, total)] += chance;
  return odds;
}

export function chance3d6(level: number): number {
  const { success, criticalSuccess } = odds3d6(level);
  return success + criticalSuccess;
}

const RANGE_STEPS = [2, 3, 5, 7, 10, 15];

/** The speed/range table: six steps for each tenfold, taking the worse between rows. */
export function rangePenalty(yards: number): number {
  const step = RANGE_STEPS.findIndex((limit) => yards <= limit);
  return step >= 0 ? 0 - step : rangePenalty(yards / 10) - 6;
}
