import { uniqBy } from "es-toolkit";
import type { World } from "../model/world.ts";
import { t, type Text } from "../text.ts";
import { type Choices, Form } from "./form.ts";
import { costRefusals, type Impossible, type Plan, type Procedure, type Trigger } from "./procedure.ts";

/** What somebody asks for, from a sheet, a macro or the API. */
export interface Order {
  actor?: string;
  source?: string;
  targets?: { uuid: string; metres: number | null }[];
  choices?: Choices;
  trigger?: Trigger;
}

export interface Planned {
  plan: Plan;
  form: Form;
  /** Choices that are not valid. Not even the GM can go ahead with these. */
  problems: Text[];
  /** What the rules forbid, costs included. */
  refusals: Text[];
}

/** `lenient` is for the dialog, whose choices may belong to inputs that another choice has since removed. */
export function planOf(
  world: World,
  procedure: Procedure,
  order: Order,
  lenient = false,
): Planned | Impossible {
  const { choices = {}, source, trigger } = order;
  const form = new Form(choices, lenient);
  const actor = order.actor ? world.actor(order.actor) : undefined;
  const targets = uniqBy(order.targets ?? [], ({ uuid }) => uuid).flatMap(({ uuid, metres }) => {
    const subject = world.subject(uuid);
    return subject ? [{ uuid, metres, known: world.mayKnow(uuid) ? subject : null }] : [];
  });
  const plan = procedure.plan({ world, form, actor, source, targets, trigger });
  if ("impossible" in plan) return plan;

  const offered = form.choices;
  const unknown = lenient ? [] : Object.keys(choices).filter((name) => !(name in offered));
  const strays = unknown.map((name) =>
    t("refusal.noSuchChoice", { name, names: { list: Object.keys(offered) } }),
  );
  return {
    plan,
    form,
    problems: [...form.problems, ...strays],
    refusals: [...(plan.refusals ?? []), ...costRefusals(plan.costs ?? [])],
  };
}
