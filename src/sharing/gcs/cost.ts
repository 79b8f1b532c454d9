import { t } from "../../rules/text.ts";
import { excerpt, refusal } from "../problems.ts";
import type { Modifier } from "./format.ts";
import type { Leaf } from "./rows.ts";

/** What a GCS modifier does to its trait's price. */
export interface Cost {
  kind: "percent" | "points" | "multiplier";
  amount: number;
}

const NUMBER = String.raw`\d{1,9}(?:\.\d{0,9})?|\.\d{1,9}`;
const COST = new RegExp(
  String.raw`^(?<before>x)?(?<sign>[+-])?(?<top>${NUMBER})(?:/(?<bottom>${NUMBER}))?(?<percent>%)?(?<after>x)?$`,
);

/** Reads `-10%`, `5`, `x2`, `x1/2` or `x50%`. An empty cost is free. */
export function parseCost(written: string): Cost | undefined {
  const plain = written.toLowerCase().replaceAll(/\s/g, "").replace("×", "x").replace("−", "-");
  if (plain === "") return { kind: "points", amount: 0 };
  const parts = COST.exec(plain)?.groups;
  if (!parts) return undefined;
  const size = Number(parts.top) / Number(parts.bottom ?? 1);
  if (!Number.isFinite(size)) return undefined;
  const amount = parts.sign === "-" ? 0 - size : size;
  if (parts.before ?? parts.after)
    return { kind: "multiplier", amount: parts.percent ? amount / 100 : amount };
  return { kind: parts.percent ? "percent" : "points", amount };
}

const OLD_KINDS = { percentage: "percent", points: "points", multiplier: "multiplier" } as const;

/** For one level. Files from before 2025 give a number and its kind. */
export function costOf({ row, path }: Leaf<Modifier>): Cost {
  if (row.cost_adj === undefined) return { kind: OLD_KINDS[row.cost_type], amount: row.cost };
  const cost = parseCost(row.cost_adj);
  if (!cost)
    throw refusal(t("sharing.problem.notCost", { found: excerpt(row.cost_adj) }), `${path}.cost_adj`);
  return cost;
}
