import { t, type Text } from "../text.ts";

// Casting marks are counted in whole hundredths, so that twenty awards of 0.1 make exactly 2.

type Comparison = (total: number, bound: number) => boolean;

const COMPARISONS: Record<string, Comparison> = {
  "<": (total, bound) => total < bound,
  "≤": (total, bound) => total <= bound,
  "=": (total, bound) => total === bound,
  "≥": (total, bound) => total >= bound,
  ">": (total, bound) => total > bound,
};

const NUMBER = String.raw`\d{1,6}(?:\.\d{1,2})?|\.\d{1,2}`;
const AWARD = new RegExp(String.raw`^(?:T ?([<≤=≥>]) ?(${NUMBER}) ?⇒ ?|⇒ ?)?(?:\+ ?)?(${NUMBER})$`, "i");

export const hundredthsOf = (marks: number): number => Math.round(marks * 100);

/** Reads `T < 2 ⇒ +0.1` into the hundredths that it gives at each total. A blank gives none. */
export function readAward(typed: string): ((total: number) => number) | undefined {
  const tidy = typed.trim().replaceAll(/\s+/g, " ");
  if (!tidy) return () => 0;
  const match = AWARD.exec(tidy.replace("=>", "⇒").replace("<=", "≤").replace(">=", "≥"));
  if (!match) return undefined;
  const [, sign = "", bound, amount] = match;
  const holds = COMPARISONS[sign] ?? (() => true);
  return (total) => (holds(total, hundredthsOf(Number(bound))) ? hundredthsOf(Number(amount)) : 0);
}

export const awardProblems = (award: string, level: number): Text[] =>
  readAward(award) ? [] : [t("caster.problem.award", { award, level })];

/** The total after testing each award in turn, and what each gave. One that cannot be read gives nothing. */
export function tallyMarks(start: number, awards: readonly string[]): { marks: number; gains: number[] } {
  let total = hundredthsOf(start);
  const gains = awards.map((award) => {
    const gain = readAward(award)?.(total) ?? 0;
    total += gain;
    return gain / 100;
  });
  return { marks: total / 100, gains };
}
