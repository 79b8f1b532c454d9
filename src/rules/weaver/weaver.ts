import { mapValues, partition, sumBy } from "es-toolkit";
import { icon } from "../icon.ts";
import { describe } from "../model/describe.ts";
import { defineActor, itemsOf, type Rollable } from "../model/kinds.ts";
import { poolOf } from "../model/pools.ts";
import type { Body, Subject } from "../model/subject.ts";
import { t } from "../text.ts";
import { WEAVER_FIELDS, type WeaverDoc } from "./fields.ts";
import { Aspect } from "./items.ts";
import { skillLevel, Training } from "./levels.ts";
import { type Stats, statsOf, traitLevels } from "./stats.ts";

export const poolsOf = (actor: WeaverDoc, stats: Stats = statsOf(actor)) => ({
  hp: poolOf(actor, "hp", actor.system.hp.value, stats.hp, null),
  fp: poolOf(actor, "fp", actor.system.fp.value, stats.fp),
  er: poolOf(actor, "er", actor.system.er.value, stats.er),
  residue: poolOf(actor, "residue", actor.system.residue.value, null),
});

function body(actor: WeaverDoc): Body {
  const stats = statsOf(actor);
  return {
    style: "gurps",
    defences: { mind: stats.will, body: stats.ht, evade: stats.dodge, initiative: stats.speed },
    attack: stats.dx,
    armour: traitLevels(actor, "armour"),
    pools: poolsOf(actor, stats),
  };
}

/** The weaver once backlash and the like have worn off, as they do in work of an hour or more. */
export function settled(actor: WeaverDoc): Subject {
  const [brief, effects] = partition(actor.effects, (effect) => effect.brief);
  const bonus = mapValues(
    actor.system.bonus,
    (value, to) => value - sumBy(brief, ({ bonuses }) => bonuses[to] ?? 0),
  );
  return describe({ ...actor, effects, system: { ...actor.system, bonus } }, body(actor));
}

/** The rollable id of a sub-aspect. Two Aspects may have sub-aspects of one name. */
export const specialityId = (aspect: string, speciality: string): string => `${aspect} (${speciality})`;

const named = (id: string, value: number): Rollable => ({ id, label: id, value });

function rollables(actor: WeaverDoc): Rollable[] {
  const training = new Training(actor);
  const { stats } = training;
  const { mind, body: ht, evade } = describe(actor, body(actor)).defences;
  const attribute = (id: string, value: number, passive = false) => ({
    id,
    label: t(`weaver.attribute.${id}`),
    value,
    passive,
  });
  const aspects = itemsOf(actor, Aspect).flatMap(({ name, system }) => {
    const talent = training.talent(system.discipline);
    const own = training.aspect(name);
    return [
      ...(own ? [named(name, own.level + talent)] : []),
      ...system.specialities.flatMap((speciality) => {
        const level = training.aspect(name, speciality.name);
        return level ? [named(specialityId(name, speciality.name), level.level + talent)] : [];
      }),
    ];
  });
  return [
    ...(["st", "dx", "iq"] as const).map((id) => attribute(id, stats[id])),
    attribute("ht", ht, true),
    attribute("will", mind, true),
    attribute("per", stats.per),
    attribute("ea", stats.ea),
    attribute("dodge", evade, true),
    ...training.skills.map((skill) => named(skill.name, skillLevel(stats, skill))),
    ...aspects,
  ];
}

export const Weaver = defineActor({
  type: "weaver",
  icon: icon("magic-swirl", "weaver"),
  bar: "er",
  fields: WEAVER_FIELDS,
  body,
  rollables,
});
