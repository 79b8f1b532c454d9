import { sumBy } from "es-toolkit";
import { formatAmount, parseAmount } from "../../dice/amount.ts";
import { type Effect, EFFECT_FIELDS, needsTarget } from "../../effects/effect.ts";
import type { Form } from "../../pipeline/form.ts";
import { t, type Text } from "../../text.ts";
import { baseCostOf } from "../price.ts";
import { isForbidden, type SpellData } from "../spell.ts";

/** Each step of an enhancement, as `[times, percent]`. */
const STEPS = {
  range: [
    [2, 10],
    [5, 20],
    [10, 30],
  ],
  duration: [
    [3, 20],
    [10, 40],
    [30, 60],
    [100, 80],
  ],
  area: [
    [2, 50],
    [4, 100],
    [8, 150],
  ],
  divisor: [
    [2, 50],
    [3, 100],
    [5, 150],
    [10, 200],
  ],
} as const;
const ACCURATE_PERCENT = 5;

/** More levels of the base advantage raise an amount in proportion: its dice, or failing those its number. */
function raised(effect: Effect, levels: number, more: number): string {
  const amount =
    more && EFFECT_FIELDS[effect.kind].includes("amount") ? parseAmount(effect.amount) : undefined;
  if (!amount) return effect.amount;
  const scale = (value: number) => Math.trunc((value * (levels + more)) / levels);
  return formatAmount(
    amount.count ? { ...amount, count: scale(amount.count) } : { ...amount, add: scale(amount.add) },
  );
}

/** Asks for the enhancements that would change this spell, and gives the spell as they leave it. */
export function askEnhancements(form: Form, { base, delivery, effects, profile }: SpellData) {
  const taken: { label: Text; percent: number }[] = [];

  const levels = (id: string, offered: boolean, each: number, max: number) => {
    const label = t(`weaver.enhancement.${id}`);
    const hint = t("weaver.enhancement.each", { percent: each });
    const count = offered ? form.number(id, { label, hint, min: 0, max }) : 0;
    if (count) taken.push({ label, percent: count * each });
    return count;
  };
  const times = (id: keyof typeof STEPS, offered: boolean) => {
    if (!offered) return 1;
    const label = t(`weaver.enhancement.${id}`);
    const steps = STEPS[id].map(([by, percent]) => ({
      value: String(by),
      label: t("weaver.enhancement.step", { times: by, percent }),
      percent,
    }));
    const { value, percent } = form.select(id, {
      label,
      options: [{ value: "1", label: t("weaver.option.usual"), percent: 0 }, ...steps],
    });
    if (percent) taken.push({ label, percent });
    return Number(value);
  };

  const levelled = base.perLevel * base.levels > 0;
  const more = levels("power", levelled, Math.ceil((100 * base.perLevel) / baseCostOf(base)), base.levels);
  const accuracy = levels("accuracy", delivery.kind === "attack", ACCURATE_PERCENT, 20);
  const range = times("range", !!delivery.range && profile !== "carving");
  const duration = times(
    "duration",
    effects.some(({ seconds }) => seconds),
  );
  const area = times("area", effects.some(needsTarget));
  const divisor = times(
    "divisor",
    effects.some((effect) => effect.kind === "damage" && effect.divisor),
  );

  const percent = form.number("otherPercent", {
    label: t("weaver.enhancement.otherPercent"),
    min: 0,
    max: 1000,
  });
  const other = form.text("other", { label: t("weaver.enhancement.other") });
  if (percent) taken.push({ label: other || t("weaver.enhancement.other"), percent });

  return {
    percent: sumBy(taken, (enhancement) => enhancement.percent),
    names: taken.map((enhancement) => t("weaver.enhancement.taken", enhancement)),
    refusals: isForbidden(other) ? [t("weaver.problem.reducedFatigue")] : [],
    delivery: {
      ...delivery,
      accuracy: Math.min(99, delivery.accuracy + accuracy),
      range: delivery.range === null ? null : delivery.range * range,
      area: area > 1 ? Math.max(1, delivery.area) * area : delivery.area,
    },
    effects: effects.map((effect) => ({
      ...effect,
      amount: raised(effect, base.levels, more),
      seconds: effect.seconds * duration,
      divisor: effect.divisor * divisor,
    })),
  };
}
