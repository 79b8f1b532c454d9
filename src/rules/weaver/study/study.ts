import * as v from "valibot";
import { barOf, plannedRoll, rollRefusals, situational } from "../../common/roll.ts";
import { odds3d6 } from "../../dice/3d6.ts";
import { Modifier, modifier, sumOf } from "../../dice/modifiers.ts";
import { actingRefusals, actionModifiers } from "../../model/subject.ts";
import { ItemSpec } from "../../pipeline/changes.ts";
import type { Context } from "../../pipeline/procedure.ts";
import { t, Text } from "../../text.ts";
import type { WeaverDoc } from "../fields.ts";
import { type CoreSkill, relativeLevel, Training } from "../levels.ts";
import { type Price, priceOf } from "../price.ts";
import { ENERGY_BASIS } from "../settings.ts";
import type { SpellData, SpellDoc } from "../spell.ts";
import { timeRefusals } from "../spellbook.ts";
import { settled } from "../weaver.ts";

/** The one roll that ends a spell of study, ready for `check3d6`. */
export const StudyCheck = v.object({
  key: v.string(),
  actor: v.string(),
  label: Text,
  level: v.number(),
  modifiers: v.array(Modifier),
});

interface Study {
  skill?: Exclude<CoreSkill, "meditation">;
  /** The discipline whose Talent helps. */
  discipline?: string;
  modifiers?: Modifier[];
  seconds: number;
  refusals: Text[];
}

/** The part of a plan that preparing, learning, inventing and mending share: an EA-based roll, and time. */
export function planStudy(
  context: Context<WeaverDoc>,
  { skill = "thaumatology", discipline, seconds, ...study }: Study,
) {
  const { actor, form } = context;
  const self = settled(actor);
  const training = new Training(actor);
  const label = t(`weaver.study.${skill}`);
  const trained = training.core(skill, "ea");
  const level = trained ?? training.stats.ea + relativeLevel("veryHard", 0);
  const modifiers = [
    ...modifier(t("weaver.talent"), discipline === undefined ? 0 : training.talent(discipline)),
    ...(study.modifiers ?? []),
    ...actionModifiers(self),
    ...situational(form, "gurps"),
  ];
  const final = level + sumOf(modifiers);
  return {
    check: { key: "study", actor: actor.uuid, label, level, modifiers },
    plan: {
      rolls: [plannedRoll("gurps", label, level, modifiers)],
      odds: barOf(odds3d6(final)),
      seconds,
      refusals: [
        ...actingRefusals(self),
        ...study.refusals,
        ...(trained === undefined
          ? [t("weaver.refusal.untrained", { skill: label })]
          : rollRefusals("gurps", label, final)),
        ...timeRefusals(context, seconds),
      ],
    },
  };
}

export const priceIn = ({ world }: Context, { system }: SpellDoc): Price =>
  priceOf(system, world.setting(ENERGY_BASIS));

export const SpellCopy = v.object({ ...ItemSpec.entries, name: v.string() });

/** Another copy of a spell, quirks and all, held in another way. */
export const copyOf = (
  { type, name, img, system }: SpellDoc,
  held: Partial<SpellData>,
): v.InferOutput<typeof SpellCopy> => ({
  type,
  name,
  img,
  system: { ...system, slot: "", copies: 1, presets: [], ...held },
});
