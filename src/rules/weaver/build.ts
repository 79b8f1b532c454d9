import { sumBy, uniqBy } from "es-toolkit";
import { type Modifier, modifier, sumOf } from "../dice/modifiers.ts";
import { itemsOf, type SystemOf } from "../model/kinds.ts";
import { nameKey } from "../names.ts";
import { t, type Text } from "../text.ts";
import { canPrepare, freeSpellCount, type Instance, instancesOf, mainOf, paidFor } from "./empowerment.ts";
import type { WeaverDoc } from "./fields.ts";
import { Aspect, Discipline, Empowerment, Skill, Trait } from "./items.ts";
import type { Training } from "./levels.ts";
import { type EnergyBasis, type Price, priceOf } from "./price.ts";
import { Spell, type SpellDoc } from "./spell.ts";
import { levelProblems, priceProblems, talentProblems } from "./spellbook.ts";
import { reserveLimit, type Stats, talentCap } from "./stats.ts";

/** Character points for each level. A level of Speed is a quarter of a point of it. */
export const ATTRIBUTE_COSTS = [
  ["st", 10],
  ["dx", 20],
  ["iq", 20],
  ["ht", 10],
] as const;
export const BOUGHT_COSTS = [
  ["ea", 10],
  ["er", 3],
  ["hp", 2],
  ["fp", 3],
  ["will", 5],
  ["per", 5],
  ["speed", 5],
] as const;
export const TALENT_COST = 5;

export interface PricedSpell {
  spell: SpellDoc;
  price: Price;
  /** It is one of the basic spells that Empowerment gives. */
  free: boolean;
}

/** All that a weaver has in one discipline. */
export interface School {
  name: string;
  instances: Instance[];
  spells: PricedSpell[];
}

/** Where more basic spells qualify than are given, the dearest are the free ones. */
function freeSpells(spells: Omit<PricedSpell, "free">[], level: number): Set<SpellDoc> {
  const eligible = spells.filter(
    ({ spell: { system }, price }) => system.state === "known" && system.basic && price.full <= level,
  );
  const dearest = eligible.toSorted((one, other) => other.price.paid - one.price.paid);
  return new Set(dearest.slice(0, freeSpellCount(level)).map(({ spell }) => spell));
}

export function schoolsOf(actor: WeaverDoc, basis: EnergyBasis): School[] {
  const spells = itemsOf(actor, Spell);
  const byDiscipline = Map.groupBy(spells, ({ system }) => nameKey(system.discipline));
  const names = [
    ...itemsOf(actor, Discipline).map(({ name }) => name),
    ...[...itemsOf(actor, Empowerment), ...itemsOf(actor, Aspect), ...spells].map(
      ({ system }) => system.discipline,
    ),
  ];
  return uniqBy(names, nameKey).map((name) => {
    const instances = instancesOf(actor, name);
    const priced = (byDiscipline.get(nameKey(name)) ?? []).map((spell) => ({
      spell,
      price: priceOf(spell.system, basis),
    }));
    const free = freeSpells(priced, mainOf(instances)?.level ?? 0);
    return { name, instances, spells: priced.map((entry) => ({ ...entry, free: free.has(entry.spell) })) };
  });
}

export const paidForSpell = ({ spell, price, free }: PricedSpell): number =>
  spell.system.state === "known" && !free ? price.paid : 0;

export const traitCost = ({ points, perLevel, levels }: SystemOf<typeof Trait>): number =>
  points + perLevel * levels;

const aspectCost = ({ points, specialities }: SystemOf<typeof Aspect>): number =>
  points + sumBy(specialities, (speciality) => speciality.points);

/** Where a weaver's character points went. */
export function pointLines(actor: WeaverDoc, schools: School[]): Modifier[] {
  const { attributes, bought } = actor.system;
  return [
    ...ATTRIBUTE_COSTS.flatMap(([id, cost]) =>
      modifier(t(`weaver.attribute.${id}`), cost * (attributes[id] - 10)),
    ),
    ...BOUGHT_COSTS.flatMap(([id, cost]) => modifier(t(`field.weaver.bought.${id}`), cost * bought[id])),
    ...modifier(
      t("weaver.points.talents"),
      TALENT_COST * sumBy(itemsOf(actor, Discipline), ({ system }) => system.talent),
    ),
    ...modifier(
      t("weaver.points.aspects"),
      sumBy(itemsOf(actor, Aspect), ({ system }) => aspectCost(system)),
    ),
    ...modifier(
      t("weaver.points.skills"),
      sumBy(itemsOf(actor, Skill), ({ system }) => system.points),
    ),
    ...modifier(
      t("weaver.points.traits"),
      sumBy(itemsOf(actor, Trait), ({ system }) => traitCost(system)),
    ),
    ...schools.flatMap(({ name: discipline, instances, spells }) => [
      ...modifier(t("weaver.points.empowerment", { discipline }), paidFor(instances)),
      ...modifier(t("weaver.points.spells", { discipline }), sumBy(spells, paidForSpell)),
    ]),
  ];
}

export function budgetProblems({ system: { budget } }: WeaverDoc, lines: Modifier[]): Text[] {
  const spent = sumOf(lines);
  return spent > budget ? [t("weaver.limit.budget", { spent, budget })] : [];
}

export function reserveProblems({ system: { bought } }: WeaverDoc, { ea }: Stats): Text[] {
  const limit = reserveLimit(ea);
  return bought.er > limit ? [t("weaver.limit.reserve", { bought: bought.er, limit, ea })] : [];
}

export const talentCapProblems = (talent: number, { ea }: Stats): Text[] =>
  talent > talentCap(ea) ? [t("weaver.limit.talentCap", { talent, cap: talentCap(ea), ea })] : [];

/** The building limits that a known or prepared spell breaks. It can be cast all the same. */
export function limitProblems(
  training: Training,
  instances: Instance[],
  { system }: SpellDoc,
  full: number,
): Text[] {
  const { state, slot } = system;
  if (state === "known")
    return [...priceProblems(instances, system, full), ...talentProblems(training, system)];
  if (state !== "temporary" && state !== "desperate") return [];
  const instance = instances.find(({ id }) => id === slot);
  return instance && canPrepare(instance, state, full) ? [] : [t("weaver.limit.noSlot")];
}

/** Everything that the sheet flags on a spell. */
export const spellProblems = (
  training: Training,
  instances: Instance[],
  spell: SpellDoc,
  full: number,
): Text[] => [
  ...(Spell.problems?.(spell.system) ?? []),
  ...limitProblems(training, instances, spell, full),
  ...levelProblems(training, spell.system),
];
