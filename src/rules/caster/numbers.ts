import { type Modifier, modifier, sumOf } from "../dice/modifiers.ts";
import type { Pool } from "../model/documents.ts";
import { itemsOf } from "../model/kinds.ts";
import { poolOf } from "../model/pools.ts";
import { t } from "../text.ts";
import { type Ability, type Skill, SKILLS, TRAININGS } from "./data/abilities.ts";
import type { CasterDoc } from "./data/fields.ts";
import { type Trait, Technique } from "./data/items.ts";
import { levelIn } from "./masteries.ts";
import { type Stock, stocksOf } from "./stocks.ts";

// Each derived number is a list of its named parts, which the sheet, the dialog and the card all show.

export const abilityOf = ({ system }: CasterDoc, ability: Ability): Modifier => ({
  label: t(`caster.ability.${ability}`),
  value: Math.floor((system.abilities[ability] - 10) / 2),
});

export const proficiencyOf = ({ system }: CasterDoc, times = 1): Modifier[] =>
  modifier(t("field.caster.proficiency"), system.proficiency * times);

export const saveOf = (actor: CasterDoc, ability: Ability): Modifier[] => [
  abilityOf(actor, ability),
  ...proficiencyOf(actor, Number(actor.system.saves[ability])),
];

export const skillOf = (actor: CasterDoc, skill: Skill): Modifier[] => [
  abilityOf(actor, SKILLS[skill]),
  ...proficiencyOf(actor, TRAININGS.indexOf(actor.system.skills[skill])),
];

export const acOf = (actor: CasterDoc): Modifier[] => [
  { label: t("field.caster.ac"), value: actor.system.ac },
  abilityOf(actor, "dex"),
];

export const traitOf = (
  { name, system: { traits, points, maxPoints } }: Technique,
  trait: Trait,
): Modifier[] => modifier(name, traits[trait] * (maxPoints ? Math.min(points, maxPoints) : 1));

const passives = (actor: CasterDoc) =>
  itemsOf(actor, Technique).filter(({ system }) => system.kind === "passive");

/** What the caster's passive techniques add, with a substance: the preferred one unless stated. */
export const traitsOf = (
  actor: CasterDoc,
  trait: Trait,
  stock: Pick<Stock, "label" | "traits"> = stocksOf(actor)[0],
): Modifier[] => [
  ...passives(actor).flatMap((technique) => traitOf(technique, trait)),
  ...modifier(stock.label, stock.traits[trait] ?? 0),
];

export const arcaneOf = (actor: CasterDoc): Modifier[] => [
  { label: t("field.caster.arcane"), value: actor.system.arcane },
  ...traitsOf(actor, "arcane"),
];

export const visDefenceOf = (actor: CasterDoc): Modifier[] => [
  ...arcaneOf(actor),
  ...traitsOf(actor, "visDefence"),
];

export const capacityOf = (actor: CasterDoc): Modifier[] => [
  { label: t("caster.base"), value: actor.system.vis.capacity },
  ...traitsOf(actor, "visCapacity"),
  ...passives(actor).flatMap(({ name, system: { capacityPerLevel, mastery, level } }) =>
    modifier(name, capacityPerLevel && capacityPerLevel * Math.max(0, levelIn(actor, mastery) - level + 1)),
  ),
];

export const visOf = (actor: CasterDoc): Pool & { max: number } => {
  const max = Math.max(0, sumOf(capacityOf(actor)));
  return { ...poolOf(actor, "vis", actor.system.vis.value, max), max };
};
