import { sumOf } from "../../rules/dice/modifiers.ts";
import { itemsOf } from "../../rules/model/kinds.ts";
import type { Part } from "../../rules/pipeline/card.ts";
import { signed, t } from "../../rules/text.ts";
import {
  budgetProblems,
  pointLines,
  reserveProblems,
  schoolsOf,
  traitCost,
} from "../../rules/weaver/build.ts";
import { Skill, Trait } from "../../rules/weaver/items.ts";
import { relativeLevel, skillLevel } from "../../rules/weaver/levels.ts";
import { ENERGY_BASIS } from "../../rules/weaver/settings.ts";
import { traitLevels } from "../../rules/weaver/stats.ts";
import type { Row, Section, Stat } from "../views/view.ts";
import { adding, byNames, ownPicker, rollOf, type Sheet } from "./parts.ts";

const label = (id: string) => t(`weaver.attribute.${id}`);

type Derived = keyof Sheet["actor"]["system"]["bought"];

/** What a derived number starts from, and the levels bought on top. */
export function derivedParts({ actor, training: { stats } }: Sheet, id: Derived): Part[] {
  const bought = actor.system.bought[id] / (id === "speed" ? 4 : 1);
  return [
    { label: t(`weaver.derivedFrom.${id}`), value: stats[id] - bought },
    ...adding(t("weaver.sheet.bought"), bought),
  ];
}

export function derivedStat(sheet: Sheet, id: Derived): Stat {
  const own = sheet.training.stats[id];
  const { mind, initiative } = sheet.self.defences;
  const value = id === "will" ? mind : id === "speed" ? initiative : own;
  return {
    label: label(id),
    value,
    parts: [...derivedParts(sheet, id), ...adding(t("weaver.sheet.condition"), value - own)],
    action: id === "ea" || id === "will" || id === "per" ? rollOf(id) : undefined,
    input: { path: `bought.${id}`, label: t(`field.weaver.bought.${id}`) },
  };
}

export function dodgeStat({ self, training: { stats } }: Sheet): Stat {
  const { evade } = self.defences;
  const parts = [
    { label: t("weaver.derivedFrom.dodge"), value: stats.dodge },
    ...adding(t("weaver.sheet.condition"), evade - stats.dodge),
  ];
  return { label: label("dodge"), value: evade, parts, action: rollOf("dodge") };
}

export function armourStat({ actor, self }: Sheet): Stat {
  const natural = traitLevels(actor, "armour");
  const parts = [
    { label: t("weaver.points.traits"), value: natural },
    { label: t("weaver.sheet.worn"), value: self.armour - natural },
  ];
  return { label: t("weaver.sheet.dr"), value: self.armour, parts };
}

function skillRows({ training: { skills, stats } }: Sheet): Row[] {
  return skills.toSorted(byNames).map((skill) => {
    const { uuid, name, img, system } = skill;
    const { attribute, difficulty, points, bonus } = system;
    const parts = [
      { label: label(attribute), value: stats[attribute] },
      { label: t("weaver.sheet.points"), value: signed(relativeLevel(difficulty, points)) },
      ...adding(t("field.gurpsSkill.bonus"), bonus),
    ];
    return {
      uuid,
      name,
      img,
      detail: kindOfSkill(system),
      action: rollOf(name),
      stats: [
        { label: t("weaver.sheet.points"), value: points, input: { doc: uuid, path: "points" } },
        { label: t("weaver.sheet.level"), value: skillLevel(stats, skill), parts, action: rollOf(name) },
      ],
    };
  });
}

const kindOfSkill = ({ attribute, difficulty }: { attribute: string; difficulty: string }) =>
  t("weaver.sheet.skillKind", {
    attribute: label(attribute),
    difficulty: t(`weaver.difficulty.${difficulty}`),
  });

const traitRows = ({ actor }: Sheet): Row[] =>
  itemsOf(actor, Trait)
    .sort(byNames)
    .map(({ uuid, name, img, system }) => ({
      uuid,
      name,
      img,
      action: { open: uuid },
      stats: [
        ...(system.perLevel
          ? [
              {
                label: t("field.gurpsTrait.levels"),
                value: system.levels,
                input: { doc: uuid, path: "levels" },
              },
            ]
          : []),
        {
          label: t("weaver.sheet.points"),
          value: traitCost(system),
          parts: [
            { label: t("field.gurpsTrait.points"), value: system.points },
            ...adding(t("field.gurpsTrait.levels"), system.perLevel * system.levels),
          ],
        },
      ],
    }));

export const spendingOf = ({ actor, world }: Sheet) =>
  pointLines(actor, schoolsOf(actor, world.setting(ENERGY_BASIS)));

function pointSection(sheet: Sheet): Section {
  const { actor, editing } = sheet;
  const lines = spendingOf(sheet);
  const spent = sumOf(lines);
  return {
    title: t("weaver.sheet.characterPoints"),
    problems: budgetProblems(actor, lines),
    inputs: editing ? [{ path: "budget" }] : [],
    ledger: [
      ...lines,
      { label: t("weaver.sheet.total"), value: spent, strong: true },
      {
        label: t("weaver.sheet.unspent", { budget: actor.system.budget }),
        value: actor.system.budget - spent,
      },
    ],
  };
}

export function characterSections(sheet: Sheet): Section[] {
  const { actor, training } = sheet;
  return [
    {
      title: t("field.weaver.attributes._label"),
      stats: [
        ...(["st", "dx", "iq", "ht"] as const).map((id) => ({
          label: label(id),
          value: training.stats[id],
          action: rollOf(id),
          input: { path: `attributes.${id}` },
        })),
        derivedStat(sheet, "ea"),
      ],
    },
    {
      title: t("weaver.sheet.derived"),
      problems: reserveProblems(actor, training.stats),
      stats: (["er", "hp", "fp", "will", "per", "speed"] as const).map((id) => derivedStat(sheet, id)),
    },
    {
      title: t("weaver.points.skills"),
      add: Skill.type,
      rows: skillRows(sheet),
      empty: t("weaver.sheet.noSkills"),
      picker: ownPicker(sheet, Skill, t("weaver.sheet.addSkill"), kindOfSkill),
    },
    {
      title: t("weaver.points.traits"),
      add: Trait.type,
      rows: traitRows(sheet),
      empty: t("weaver.sheet.noTraits"),
      picker: ownPicker(sheet, Trait, t("weaver.sheet.addTrait"), (system) =>
        t("weaver.forge.flat", { flat: traitCost(system) }),
      ),
    },
    pointSection(sheet),
  ];
}
