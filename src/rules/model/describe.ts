import { mapValues, sumBy } from "es-toolkit";
import { Armour } from "../common/items.ts";
import { worthOf } from "../crossing/convert.ts";
import { sumOf } from "../dice/modifiers.ts";
import { WOUND } from "../harm/wounds.ts";
import { t } from "../text.ts";
import { type Bonus, BONUSES, conditionOf } from "./conditions.ts";
import type { ActorDoc } from "./documents.ts";
import { type ActorBase, itemsOf } from "./kinds.ts";
import { type Body, bonusesTo, type Subject } from "./subject.ts";

/** Conditions that follow from the numbers, even where no effect marks them. */
function impliedStatuses({ style, pools: { hp, wounds } }: Body): string[] {
  if (wounds && wounds.value >= WOUND.dead) return ["dead"];
  if (wounds && wounds.value >= WOUND.incapacitated) return ["unconscious"];
  if (style === "gurps" && hp?.max && hp.value <= -5 * hp.max) return ["dead"];
  return style === "d20" && hp && hp.value <= 0 ? ["unconscious"] : [];
}

function namedBonuses({ effects, system }: ActorDoc<ActorBase>, statuses: string[]): Subject["bonuses"] {
  return BONUSES.flatMap((to) => {
    const named = effects.map(({ name, bonuses }) => ({ to, label: name, value: bonuses[to] ?? 0 }));
    return [
      ...statuses.map((id) => ({
        to,
        label: t(`condition.${id}`),
        value: conditionOf(id)?.bonuses?.[to] ?? 0,
      })),
      ...named,
      { to, label: t("bonus.other"), value: system.bonus[to] - sumOf(named) },
    ].filter(({ value }) => value);
  });
}

/** Adds armour, effects and conditions to what an actor's type says of it. */
export function describe(actor: ActorDoc<ActorBase>, body: Body): Subject {
  const { style, pools } = body;
  const statuses = [
    ...new Set([...actor.effects.flatMap((effect) => effect.statuses), ...impliedStatuses(body)]),
  ];
  const bonuses = namedBonuses(actor, statuses);
  const bonus = (to: Bonus) => sumOf(bonusesTo({ bonuses }, to));

  const worn = sumBy(itemsOf(actor, Armour), ({ system }) => (system.worn ? system.protection : 0));
  const armour = Math.max(0, (body.armour ?? 0) + worn + bonus("armour"));
  const defences = mapValues(body.defences, (value, key) => value + worthOf(key, style, bonus(key)));
  if (style === "gurps" && pools.hp?.max && pools.hp.value < pools.hp.max / 3)
    defences.evade = Math.ceil(defences.evade / 2);
  const visDefence = actor.system.visDefence ?? body.visDefence ?? null;

  return {
    stuns: [],
    creature: false,
    counters: [],
    burdens: [],
    ...body,
    uuid: actor.uuid,
    overrides: actor.system.overrides,
    defences,
    armour,
    ac: (body.ac ?? 10) + armour + bonus("evade"),
    visDefence: visDefence === null ? null : visDefence + bonus("visDefence"),
    statuses,
    bonuses,
  };
}
