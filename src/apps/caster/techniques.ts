import type { CasterDoc } from "../../rules/caster/data/fields.ts";
import { TRAITS, Technique } from "../../rules/caster/data/items.ts";
import { featureRefusals, requirementProblems, techniquePoints } from "../../rules/caster/masteries.ts";
import type { Stock } from "../../rules/caster/stocks.ts";
import { summarise } from "../../rules/effects/effect.ts";
import { itemsOf } from "../../rules/model/kinds.ts";
import { presetDeeds } from "../../rules/model/presets.ts";
import { listOf, signed, t, type Text } from "../../rules/text.ts";
import type { Action, Row, Section } from "../views/view.ts";

export const describeTraits = (traits: Stock["traits"]): Text[] =>
  TRAITS.flatMap((id) =>
    traits[id]
      ? t("effect.summary.bonus", { bonus: t(`field.technique.traits.${id}`), amount: signed(traits[id]) })
      : [],
  );

function describeAttack({ system }: Technique): Text[] {
  const { area, range, units, dice, damageType, effects } = system;
  const shape = t(`caster.area.${area}`);
  return [
    range ? t("caster.sheet.within", { area: shape, range }) : shape,
    ...(dice.count ? [t("caster.sheet.dicePerVis", { ...dice, type: t(`damage.${damageType}`) })] : []),
    t(area === "line" ? "caster.sheet.unitsALength" : "caster.sheet.units", { units }),
    ...effects.map((effect) => summarise(effect, "d20")),
  ];
}

/** A technique in one line. */
export function describeTechnique(technique: Technique): Text {
  const { kind, traits, maxPoints, capacityPerLevel, mastery } = technique.system;
  return listOf([
    ...(kind === "attack" ? describeAttack(technique) : []),
    ...describeTraits(traits).map((trait) => (maxPoints ? t("caster.sheet.aPoint", { trait }) : trait)),
    ...(capacityPerLevel
      ? [t("caster.sheet.capacityALevel", { vis: signed(capacityPerLevel), mastery })]
      : []),
  ]);
}

function rowOf(actor: CasterDoc, technique: Technique): Row {
  const { uuid, name, img, system } = technique;
  const { points, maxPoints } = system;
  return {
    uuid,
    name,
    img,
    detail: describeTechnique(technique),
    problems: [
      ...requirementProblems(actor, technique),
      ...(points > maxPoints ? [t("caster.problem.maxPoints", { name, max: maxPoints })] : []),
      ...(Technique.problems?.(system) ?? []),
    ],
  };
}

export const attackSection = (actor: CasterDoc): Section => ({
  title: t("caster.feature.powered"),
  add: Technique.type,
  problems: featureRefusals(actor, "powered"),
  rows: itemsOf(actor, Technique)
    .filter(({ system }) => system.kind === "attack")
    .map((technique) => {
      const attack = { run: "caster.attack", source: technique.uuid };
      return {
        ...rowOf(actor, technique),
        tags: technique.system.unavoidable
          ? [{ label: t("field.technique.unavoidable"), hint: t("caster.attack.unavoidable") }]
          : [],
        action: attack,
        shortcuts: presetDeeds(technique),
        actions: [{ ...attack, label: t("caster.sheet.cast"), icon: "bolt" }],
      };
    }),
  empty: t("caster.sheet.empty.attacks"),
});

function pointActions({ uuid, system: { points, maxPoints } }: Technique, unspent: number): Action[] {
  const move = (by: number) => ({ update: uuid, values: { "system.points": points + by }, compact: true });
  const full = points >= maxPoints ? t("caster.sheet.pointsFull") : undefined;
  return [
    {
      ...move(-1),
      label: t("caster.sheet.takePoint"),
      icon: "minus",
      disabled: points ? undefined : t("caster.sheet.pointsNone"),
    },
    {
      ...move(1),
      label: t("caster.sheet.spendPoint"),
      icon: "plus",
      disabled: full ?? (unspent > 0 ? undefined : t("caster.sheet.pointsSpent")),
    },
  ];
}

/** Every technique that is passive or takes points. */
export function techniqueSection(actor: CasterDoc): Section {
  const { earned, spent } = techniquePoints(actor);
  return {
    title: t("caster.sheet.techniques"),
    add: Technique.type,
    problems: spent > earned ? [t("caster.problem.overspent", { spent, earned })] : [],
    stats: [
      {
        label: t("caster.sheet.unspent"),
        value: earned - spent,
        parts: [
          { label: t("caster.sheet.earned"), value: earned },
          { label: t("caster.sheet.spent"), value: -spent },
        ],
      },
    ],
    rows: itemsOf(actor, Technique)
      .filter(({ system }) => system.kind === "passive" || system.maxPoints || system.points)
      .map((technique) => {
        const { points, maxPoints: max } = technique.system;
        if (!max && !points) return rowOf(actor, technique);
        return {
          ...rowOf(actor, technique),
          stats: [{ label: t("caster.sheet.points"), value: t("caster.sheet.outOf", { held: points, max }) }],
          actions: pointActions(technique, earned - spent),
        };
      }),
    empty: t("caster.sheet.empty.techniques"),
  };
}
