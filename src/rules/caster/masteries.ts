import { sumBy } from "es-toolkit";
import { idOf } from "../model/documents.ts";
import { itemsOf } from "../model/kinds.ts";
import { sameName } from "../names.ts";
import { t, type Text } from "../text.ts";
import type { CasterDoc } from "./data/fields.ts";
import { type Feature, Mastery, Technique } from "./data/items.ts";
import { tallyMarks } from "./marks.ts";

export const levelOf = ({ system }: Mastery): number => Math.min(system.level, system.levels.length);

/** The caster's level in the mastery of this name. */
export const levelIn = (actor: CasterDoc, mastery: string): number =>
  Math.max(0, ...itemsOf(actor, Mastery).map((held) => (sameName(held.name, mastery) ? levelOf(held) : 0)));

/** Every level held, in the order gained. Levels that were typed in come last, a mastery at a time. */
export function levelsOf(actor: CasterDoc) {
  const left = new Map(
    itemsOf(actor, Mastery).map((mastery) => [
      idOf(mastery.uuid),
      mastery.system.levels
        .slice(0, mastery.system.level)
        .map((level, index) => ({ ...level, mastery, number: index + 1 })),
    ]),
  );
  const recorded = actor.system.gained.flatMap((id) => left.get(id)?.shift() ?? []);
  return [...recorded, ...[...left.values()].flat()];
}

export const marksOf = (actor: CasterDoc) =>
  tallyMarks(
    actor.system.marks,
    levelsOf(actor).map(({ award }) => award),
  );

export const hasFeature = (actor: CasterDoc, feature: Feature): boolean =>
  levelsOf(actor).some(({ grants }) => grants[feature]);

export const featureRefusals = (actor: CasterDoc, feature: Feature): Text[] =>
  hasFeature(actor, feature)
    ? []
    : [t("caster.refusal.feature", { feature: t(`caster.feature.${feature}`) })];

export const techniquePoints = (actor: CasterDoc) => ({
  earned: sumBy(levelsOf(actor), (level) => level.techniquePoints),
  spent: sumBy(itemsOf(actor, Technique), ({ system }) => system.points),
});

/** Why the caster is not yet ready for this technique. */
export const requirementProblems = (actor: CasterDoc, { name, system }: Technique): Text[] =>
  system.mastery.trim() && levelIn(actor, system.mastery) < system.level
    ? [t("caster.problem.needs", { name, mastery: system.mastery, level: system.level })]
    : [];
