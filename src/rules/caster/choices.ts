import type { Form } from "../pipeline/form.ts";
import type { Target } from "../pipeline/procedure.ts";
import { t, type Text, who } from "../text.ts";
import { inUnits } from "../units.ts";
import type { CasterDoc } from "./data/fields.ts";
import { type Stock, stocksOf } from "./stocks.ts";

/** Lines and reach are measured in steps of this many feet. */
export const SQUARE = 5;

export const chooseStock = (form: Form, actor: CasterDoc): Stock =>
  form.select("substance", { label: t("pool.substance"), options: stocksOf(actor) });

/** In whole squares, rounding down, so that a diagonal neighbour is 5 feet away. */
export const feetTo = ({ metres }: Target): number =>
  Math.floor(inUnits(metres ?? 0, "feet") / SQUARE) * SQUARE;

export const rangeRefusals = (targets: Target[], range: number): Text[] =>
  targets
    .filter((target) => feetTo(target) > range)
    .map((target) => t("caster.refusal.tooFar", { name: who(target.uuid), feet: feetTo(target), range }));
