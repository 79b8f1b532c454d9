import { formatDieCode, parseDieCode } from "../../rules/dice/d6.ts";
import type { NumberShape, Shape } from "../../rules/schema/index.ts";
import { listOf, t, type Text } from "../../rules/text.ts";
import { excerpt } from "../problems.ts";
import { optionOf, spaced } from "./words.ts";

export type ScalarShape = Exclude<Shape, { kind: "list" | "group" }>;

/** Why a cell cannot be read. It is not an `Error`, as a bad file has thousands and none needs a stack. */
export class Unreadable {
  readonly cause: Text;

  constructor(cause: Text) {
    this.cause = cause;
  }
}

const FLAGS = new Map([
  ...["yes", "y", "true", "1", "x", "✓", "wahr", "vrai", "verdadero"].map((word) => [word, true] as const),
  ...["no", "n", "false", "0", "falsch", "faux", "falso"].map((word) => [word, false] as const),
]);

function readNumber({ integer, dieCode }: NumberShape, typed: string): number | Unreadable {
  if (dieCode) {
    const code = parseDieCode(typed);
    return "pips" in code ? code.pips : new Unreadable(code.problem);
  }
  const found = excerpt(typed);
  const plain = typed.replace(/^[−\p{Pd}]/u, "-").replace(/\s?%$/, "");
  // A thousand in one country is one in another.
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plain) && (integer || plain.includes(",")))
    return new Unreadable(t("sharing.problem.ambiguousNumber", { found }));
  if (!/^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i.test(plain))
    return new Unreadable(t("sharing.problem.notNumber", { found }));
  return Number(plain.replace(",", "."));
}

export function readScalar(shape: ScalarShape, typed: string): unknown {
  if (shape.kind === "text") return typed;
  if (shape.kind === "number") return typed === "" && shape.nullable ? null : readNumber(shape, typed);
  const value = shape.kind === "flag" ? FLAGS.get(typed.toLowerCase()) : optionOf(shape.options, typed);
  if (value !== undefined) return value;
  const options = shape.kind === "flag" ? ["yes", "no"] : shape.options.map(spaced);
  return new Unreadable(t("sharing.problem.notOption", { found: excerpt(typed), options: listOf(options) }));
}

export function writeScalar(shape: ScalarShape, value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number")
    return shape.kind === "number" && shape.dieCode ? formatDieCode(value) : String(value);
  if (typeof value !== "string") return "";
  return shape.kind === "choice" ? spaced(value) : value;
}
