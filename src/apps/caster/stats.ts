import { partsOf } from "../../rules/dice/checks.ts";
import { type Modifier, sumOf } from "../../rules/dice/modifiers.ts";
import { listOf, signed, type Text } from "../../rules/text.ts";
import type { Deed, Stat } from "../views/view.ts";

/** A bonus with its arithmetic. */
export const bonusStat = (label: Text, parts: Modifier[], more: Partial<Stat> = {}): Stat => ({
  label,
  value: signed(sumOf(parts)),
  parts: partsOf(parts),
  ...more,
});

export const rollDeed = (stat: string): Deed => ({ run: "common.roll", choices: { stat } });

/** An action's `disabled`, from the rules' refusals. */
export const unless = (refusals: Text[]): Text | undefined =>
  refusals.length ? listOf(refusals) : undefined;
