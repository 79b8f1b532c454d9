import * as v from "valibot";
import { ROUND_SECONDS } from "../../crossing/styles.ts";
import { Effect } from "../../effects/effect.ts";
import type { Form } from "../../pipeline/form.ts";
import { t, type Text } from "../../text.ts";
import { SQUARE } from "../choices.ts";

const IDS = ["none", "reach", "hindering", "heartBound", "serrated", "weakening"] as const;

/** Paid once, in both Vis and substance: for each rank, where it has ranks. */
const PRICES = { none: 0, reach: 60, hindering: 80, heartBound: 200, serrated: 250, weakening: 300 };
const RANKED = new Set<string>(["reach", "hindering", "weakening"]);
const WEAKENING = -2;

export const Implicit = v.object({ id: v.picklist(IDS), ranks: v.number() });
export type Implicit = v.InferOutput<typeof Implicit>;

export const NO_IMPLICIT: Implicit = { id: "none", ranks: 1 };

export function chooseImplicit(form: Form): Implicit {
  const id = form.pick("implicit", IDS, "caster.implicit.name", { label: t("caster.implicit.label") });
  const ranks = RANKED.has(id)
    ? form.number("ranks", { label: t(`caster.implicit.ranks.${id}`), min: 1, max: 99 })
    : 1;
  return { id, ranks };
}

export const priceOf = ({ id, ranks }: Implicit): number => PRICES[id] * ranks;

export const extraReachOf = ({ id, ranks }: Implicit): number => (id === "reach" ? ranks * SQUARE : 0);

export const extraDiceOf = ({ id }: Implicit): number => (id === "serrated" ? 1 : 0);

/** What it does to whoever the weapon hits. */
export function ridersOf({ id, ranks }: Implicit): Effect[] {
  const penalty = (bonus: string, amount: number, rounds: number) => [
    v.parse(Effect, { kind: "bonus", bonus, amount: String(amount), seconds: rounds * ROUND_SECONDS.d20 }),
  ];
  if (id === "weakening") return penalty("damage", WEAKENING, ranks);
  return id === "hindering" ? penalty("evade", -ranks, 1) : [];
}

export const describeImplicit = (implicit: Implicit): Text[] =>
  implicit.id === "none"
    ? []
    : [t(`caster.implicit.does.${implicit.id}`, { ranks: implicit.ranks, feet: extraReachOf(implicit) })];
