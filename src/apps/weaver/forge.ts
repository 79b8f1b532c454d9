import { mapKeys, uniq } from "es-toolkit";
import type { ActorDoc } from "../../rules/model/documents.ts";
import type { World } from "../../rules/model/world.ts";
import { sameName } from "../../rules/names.ts";
import { t, type Text } from "../../rules/text.ts";
import { spellProblems } from "../../rules/weaver/build.ts";
import { instancesOf } from "../../rules/weaver/empowerment.ts";
import { Advantage, Aspect, Discipline, SpellModifier } from "../../rules/weaver/items.ts";
import { Training } from "../../rules/weaver/levels.ts";
import { priceOf } from "../../rules/weaver/price.ts";
import { ENERGY_BASIS } from "../../rules/weaver/settings.ts";
import { type Delivery, Spell, type SpellData, type SpellDoc } from "../../rules/weaver/spell.ts";
import { specialityId, Weaver } from "../../rules/weaver/weaver.ts";
import { beside, effectsInBrief } from "../views/brief.ts";
import type { Action, Deed, Input, ItemView, Section } from "../views/view.ts";
import { withAdvantage, withAspect, withDiscipline, withDropped, withModifier } from "./forging.ts";
import { headlineOf, ledgerOf, needsOf } from "./ledger.ts";
import { catalogueOf, percent } from "./parts.ts";
import { mismatchesOf, tuned, withLevels } from "../../rules/weaver/tuning.ts";

const inputs = (...paths: string[]): Input[] => paths.map((path) => ({ path }));

const names = (docs: { name: string }[]) => docs.map(({ name }) => name);

const change = ({ uuid }: SpellDoc, changes: Partial<SpellData>): Deed => ({
  update: uuid,
  values: mapKeys(changes, (_, key) => `system.${key}`),
});

function costOf({ flat, perLevel }: { flat: number; perLevel: number }): Text {
  if (!perLevel) return t("weaver.forge.flat", { flat });
  return flat ? t("weaver.forge.both", { flat, perLevel }) : t("weaver.forge.perLevel", { perLevel });
}

function levelSteps(spell: SpellDoc): Action[] {
  const { perLevel, levels } = spell.system.base;
  if (!perLevel) return [];
  const disabled = levels > 1 ? undefined : t("weaver.forge.lowest");
  return [
    {
      ...change(spell, withLevels(spell.system, levels - 1)),
      label: t("weaver.forge.lower"),
      icon: "minus",
      compact: true,
      disabled,
    },
    {
      ...change(spell, withLevels(spell.system, levels + 1)),
      label: t("weaver.forge.raise"),
      icon: "plus",
      compact: true,
    },
  ];
}

export function deliveryInputs({ kind }: Delivery): Input[] {
  const own = { direct: [], attack: ["accuracy"], resisted: ["resistedBy"] }[kind];
  return inputs(...["kind", ...own, "range", "area", "lasting"].map((field) => `delivery.${field}`));
}

/** Quirks are never inputs here, since some are hidden from the spell's owner. */
function holding({ state }: SpellData): Section {
  const own = state === "scroll" ? ["copies"] : state === "design" ? ["modifies"] : [];
  return {
    title: t("weaver.forge.copy"),
    inputs: inputs("state", ...own, "notes"),
  };
}

/** What stands in the spell's way, for its owner if it has one. */
function problemsOf(spell: SpellDoc, owner: ActorDoc | undefined, full: number): Text[] {
  if (!owner || !Weaver.is(owner)) return Spell.problems?.(spell.system) ?? [];
  return spellProblems(new Training(owner), instancesOf(owner, spell.system.discipline), spell, full);
}

/** The spell's own sheet. */
export function forge(spell: SpellDoc, owner: ActorDoc | undefined, world: World): ItemView {
  const { system } = spell;
  const price = priceOf(system, world.setting(ENERGY_BASIS));
  const disciplines = catalogueOf(world, Discipline);
  const aspects = catalogueOf(world, Aspect);
  const advantages = catalogueOf(world, Advantage);
  const modifiers = catalogueOf(world, SpellModifier);
  const governing = disciplines.find(({ name }) => sameName(name, system.discipline));
  const mismatches = mismatchesOf(system);
  const school = system.discipline && t("weaver.forge.subtitle", { discipline: system.discipline });
  const does = effectsInBrief(system.effects, "gurps");

  const sections: Section[] = [
    {
      title: t("weaver.forge.drawsOn"),
      inputs: inputs("aspects"),
      picker: {
        label: t("weaver.forge.pickAspect"),
        entries: aspects.flatMap((aspect) =>
          ["", ...aspect.system.subAspects].map((sub) => ({
            name: sub ? specialityId(aspect.name, sub) : aspect.name,
            detail: aspect.system.discipline,
            action: change(spell, withAspect(system, aspect, disciplines, sub)),
          })),
        ),
      },
    },
    {
      title: t("field.spell.discipline"),
      problems:
        governing && governing.system.profile !== system.profile
          ? [
              t("weaver.forge.wrongProfile", {
                discipline: governing.name,
                profile: t(`weaver.profile.${governing.system.profile}`),
              }),
            ]
          : [],
      inputs: inputs("discipline", "profile"),
      picker: {
        label: t("weaver.forge.pickDiscipline"),
        entries: disciplines.map((discipline) => ({
          name: discipline.name,
          detail: t(`weaver.profile.${discipline.system.profile}`),
          action: change(spell, withDiscipline(discipline)),
        })),
      },
    },
    {
      title: t("field.spell.base._label"),
      actions: levelSteps(spell),
      inputs: inputs("base.name", "base.flat", "base.perLevel", "base.levels"),
      picker: {
        label: t("weaver.forge.pickAdvantage"),
        entries: advantages.map((advantage) => ({
          name: advantage.name,
          detail: costOf(advantage.system),
          action: change(spell, withAdvantage(system, advantage)),
        })),
      },
    },
    {
      title: t("weaver.forge.tuning"),
      hint: t("weaver.forge.mandatoryHint"),
      inputs: inputs("modifiers"),
      picker: {
        label: t("weaver.forge.pickModifier"),
        entries: modifiers.map((own) => ({
          name: own.name,
          detail: own.system.levelled
            ? t("weaver.forge.each", { percent: percent(own.system.percent) })
            : percent(own.system.percent),
          action: change(spell, withModifier(system, own)),
        })),
      },
    },
    {
      title: t("weaver.forge.does"),
      problems: mismatches,
      actions: mismatches.length
        ? [
            {
              ...change(spell, tuned(system, system.modifiers)),
              label: t("weaver.forge.match"),
              icon: "wrench",
            },
          ]
        : [],
      inputs: [...deliveryInputs(system.delivery), ...inputs("effects")],
    },
    { title: t("weaver.forge.learning"), inputs: inputs("talent", "basic", "steppingStones") },
    holding(system),
  ];

  return {
    subtitle: school && does ? beside(school, does) : school || does,
    sections,
    aside: [
      headlineOf(price),
      { ...ledgerOf(system, price), problems: problemsOf(spell, owner, price.full) },
      needsOf(price),
    ],
    suggestions: {
      discipline: names(disciplines),
      "aspects.name": names(aspects),
      "aspects.discipline": names(disciplines),
      "aspects.subAspect": uniq(aspects.flatMap((aspect) => aspect.system.subAspects)),
    },
    drop(item) {
      const changes = item.uuid === spell.uuid ? undefined : withDropped(system, item, disciplines);
      return changes && change(spell, changes);
    },
  };
}
