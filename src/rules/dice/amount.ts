import { t, type Text } from "../text.ts";

/** Dice plus a number. Users' amounts are read into this and never reach a roll formula as text. */
export interface Amount {
  count: number;
  sides: number;
  add: number;
}

const MAX_COUNT = 500;

/** Reads `3d6+2`, `2d-1`, `4D+1` or `5`. */
export function parseAmount(typed: string): Amount | undefined {
  const match = /^(?:(\d{0,3})d(\d{0,3})(?=$|[+-]))?([+-]?\d{1,6})?$/i.exec(
    typed
      .replaceAll("−", "-")
      .replaceAll(/\s*([+-])\s*/g, "$1")
      .trim(),
  );
  if (!match?.[0]) return undefined;
  const [, count, sides, add = "0"] = match;
  const amount = {
    count: count === undefined ? 0 : Number(count || 1),
    sides: Number(sides || 6),
    add: Number(add),
  };
  return amount.count <= MAX_COUNT && amount.sides >= 2 ? amount : undefined;
}

export const amountProblems = (typed: string): Text[] =>
  parseAmount(typed) ? [] : [t("dice.problem.amount", { amount: typed, max: MAX_COUNT })];

export function formatAmount({ count, sides, add }: Amount): string {
  if (!count) return String(add);
  return `${count}d${sides}${add > 0 ? "+" : ""}${add || ""}`;
}

export const rangeOf = ({ count, sides, add }: Amount) => ({
  least: Math.max(0, count + add),
  most: Math.max(0, count * sides + add),
});
