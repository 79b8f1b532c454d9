import { partition } from "es-toolkit";
import { say } from "../../casting/reader.ts";
import type { Cost } from "../../rules/pipeline/card.ts";
import type { Field, FieldGroup } from "../../rules/pipeline/form.ts";
import type { Planned } from "../../rules/pipeline/plan.ts";
import type { Chance } from "../../rules/pipeline/procedure.ts";
import { signed, span, t } from "../../rules/text.ts";
import { fieldView } from "../shared/fields.ts";

/** Never rounds a possibility to nothing, or a risk to certainty. */
function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.0005) return say(t("dialog.barely"));
  if (chance < 1 - 1e-12 && chance > 0.9995) return say(t("dialog.almost"));
  return say(t("dialog.percent", { percent: Math.max(0, chance * 100).toFixed(1) }));
}

const chanceView = ({ label, chance, tone }: Chance) => ({
  tone,
  label: say(label),
  percent: percent(chance),
  width: (chance * 100).toFixed(3),
});

/** Costs on one pool are shown as one. */
function costViews(costs: Cost[]) {
  const pools = Map.groupBy(
    costs.filter(({ amount }) => amount),
    ({ pool }) => pool.doc + pool.path,
  );
  return [...pools.values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const { label, value } = first.pool;
    const amount = rest.reduce((total, cost) => total + cost.amount, first.amount);
    return {
      label: say(label),
      amount: signed(-amount),
      before: say(value),
      after: say(value - amount),
      short: value < amount,
    };
  });
}

function groupView(id: string, { label, fields }: FieldGroup) {
  const [toggles, others] = partition(fields, ({ type }) => type === "toggle");
  return {
    id: `${id}-group-${fields[0]?.name}`,
    label: label && say(label),
    fields: [...others, ...toggles].map((field) => fieldView(`${id}-${field.name}`, field)),
  };
}

export function planView(id: string, { plan, form, problems, refusals }: Planned, aiming: Field[] = []) {
  const groups = [{ fields: aiming }, ...form.groups].filter(({ fields }) => fields.length);
  return {
    title: say(plan.title),
    img: plan.img,
    time: plan.seconds ? say(t("dialog.takes", { time: span(plan.seconds) })) : undefined,
    groups: groups.filter(({ folded }) => !folded).map((group) => groupView(id, group)),
    folds: groups.filter(({ folded }) => folded).map((group) => groupView(id, group)),
    suggestions: plan.suggestions?.map(({ label, hint }) => ({ label: say(label), hint: hint && say(hint) })),
    rolls: plan.rolls?.map(({ label, value, against, parts, chance }) => ({
      label: say(label),
      value: say(value),
      against: against === undefined ? undefined : say(t("card.against", { against })),
      chance: chance === undefined ? undefined : percent(chance),
      parts: parts?.map((part) => ({ label: say(part.label), value: say(part.value) })),
    })),
    notes: plan.notes?.map(say),
    costs: costViews(plan.costs ?? []),
    odds: plan.odds?.filter(({ chance }) => chance > 1e-12).map(chanceView),
    risks: plan.risks?.map(chanceView),
    reasons: [...problems, ...refusals].map(say),
    warning: plan.confirm && say(plan.confirm),
  };
}
