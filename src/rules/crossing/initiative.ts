import { DIE, diceOf } from "../dice/d6.ts";
import type { Subject } from "../model/subject.ts";
import { defenceOf } from "./defence.ts";
import type { Style } from "./styles.ts";

/** One tracker serves everyone, in the table's style. GURPS acts in order of Speed, with no roll. */
export function initiativeFormula(subject: Subject, table: Style): string {
  const value = defenceOf(subject, "initiative", table);
  if (table === "gurps") return String(value);
  if (table === "d20") return `1d20 ${value < 0 ? "-" : "+"} ${Math.abs(value)}`;
  const others = diceOf(value) - 1;
  return ["1d6x", ...(others > 0 ? [`${others}d6`] : []), Math.round(value % DIE)].join(" + ");
}
