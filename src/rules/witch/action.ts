import * as v from "valibot";
import { plannedRoll, situational } from "../common/roll.ts";
import { ORDINARY_POOL } from "../crossing/convert.ts";
import { partsOf } from "../dice/checks.ts";
import { type Modifier, modifier } from "../dice/modifiers.ts";
import { boonFor, Spent } from "../effects/boon.ts";
import { CONDITIONS } from "../model/conditions.ts";
import { WILD_ONE } from "../model/settings.ts";
import { actingRefusals, actionModifiers, doubled, type Subject } from "../model/subject.ts";
import type { Form } from "../pipeline/form.ts";
import { type Context, oddsOf, type PlannedRoll } from "../pipeline/procedure.ts";
import { listOf, signed, t, type Text } from "../text.ts";
import { type Resistance, rollRefusals, weaveOdds } from "./odds.ts";
import { type Circumstances, finalTn, resistanceShift, underCircumstances, WeaveRoll } from "./rolls.ts";
import { FORCE_SKILLS, type ForceSkill, type NamedSkill, pipsOf, skillLabel } from "./skills.ts";
import { actionPenalty } from "./standing.ts";
import type { WitchDoc } from "./witch.ts";

// What every working shares, from a weave to making an effigy: pools, the chorus, odds and refusals.

export type WitchContext = Context<WitchDoc>;

export const Action = v.object({ actor: v.string(), rolls: v.array(WeaveRoll), boons: Spent });
export type Action = v.InferOutput<typeof Action>;

export const DISTURBANCES = ["noise", "offMeter"] as const;
type Disturbance = (typeof DISTURBANCES)[number];

const isForceSkill = (id: string): id is ForceSkill => FORCE_SKILLS.some((skill) => skill === id);

export function rollOf(
  { actor: { system }, self }: { actor: WitchDoc; self: Subject },
  skill: ForceSkill | NamedSkill,
  tn: number | null,
  tnModifiers: Modifier[] = [],
): WeaveRoll {
  const pips = isForceSkill(skill) ? system.forceSkills[skill] : pipsOf(system, skill);
  return { skill, label: skillLabel(skill), pips, modifiers: doubled(self, pips), tn, tnModifiers };
}

/** Wounds, conditions, weaves kept up and a broken pattern. `also` adds disturbances that no condition marks. */
export const hindrances = (self: Subject, also: Disturbance[] = []): Modifier[] => [
  ...actionModifiers(self, "casting"),
  ...self.burdens,
  ...also.flatMap((id) => modifier(t(`condition.${id}`), CONDITIONS[id].bonuses.casting)),
];

export const MOST_ACTIONS = 20;

function askModifiers(form: Form, self: Subject): Modifier[] {
  form.section(t("witch.cast.circumstances"), { folded: true });
  const label = t("witch.cast.otherActions");
  const actions = form.number("actions", { label, min: 0, max: MOST_ACTIONS });
  const disturbed = DISTURBANCES.filter(
    (id) => !self.statuses.includes(id) && form.toggle(id, { label: t(`witch.disturbance.${id}`) }),
  );
  return [...hindrances(self, disturbed), ...actionPenalty(label, actions), ...situational(form, "d6")];
}

/** Asks what else bears on these rolls, and gives that with the chorus that waits for one of them. */
export function circumstancesOf({ form, self, actor, world }: WitchContext, rolls: WeaveRoll[]) {
  const boon = boonFor(
    actor,
    world.clock,
    rolls.map(({ skill }) => skill),
  );
  const aids: Circumstances["aids"] = boon.modifiers.map(({ label, value }) => ({
    label,
    pips: value,
    roll: boon.roll,
  }));
  return { modifiers: askModifiers(form, self), aids, boons: boon.spent };
}

/** What the roll must meet or exceed, in a few words. */
export function againstOf(roll: WeaveRoll, resisted: boolean): Text {
  const tn = finalTn(roll);
  const shift = resistanceShift(roll);
  if (tn !== null) return resisted ? t("witch.cast.tnOrResistance", { tn }) : tn;
  return shift ? t("witch.cast.resistancePlus", { shift: signed(shift) }) : t("witch.cast.resistance");
}

/** How a roll's target number came about, if anything changed it. */
export function tnNotes({ label, tn, tnModifiers }: WeaveRoll): Text[] {
  if (!tnModifiers.length) return [];
  const parts = listOf(partsOf(tnModifiers).map((part) => t("witch.cast.part", part)));
  return [t("witch.cast.tnParts", { roll: label, base: tn ?? t("witch.cast.resistance"), parts })];
}

/** The rolls, odds and refusals of a plan. */
function outlookOf({ world, self }: WitchContext, rolls: WeaveRoll[], resistance: Resistance = null) {
  const refused = rollRefusals(rolls);
  const odds = refused.length ? undefined : weaveOdds(rolls, resistance, world.setting(WILD_ONE));
  const planned = rolls.map((roll, index): PlannedRoll => ({
    ...plannedRoll("d6", roll.label, roll.pips, roll.modifiers),
    against: againstOf(roll, resistance !== null && index === rolls.length - 1),
    chance: odds?.each[index],
  }));
  return {
    rolls: planned,
    odds: odds && oddsOf(odds.success),
    risks: odds?.backlash
      ? [{ label: t("witch.cast.backlash"), chance: odds.backlash, tone: "criticalFailure" as const }]
      : [],
    refusals: [...actingRefusals(self), ...refused],
  };
}

/** Puts the chosen foci on their rolls, given the chance of success that each placing would have. */
export type Place = (chanceWith: (aids: Circumstances["aids"]) => number) => {
  aids: Circumstances["aids"];
  notes: Text[];
};

/** The rolls as they will be made, with the focus placed, and all that the dialog says of them. */
export function planRolls(
  context: WitchContext,
  written: WeaveRoll[],
  circumstances: Circumstances,
  resistance: Resistance,
  place?: Place,
) {
  const rollsWith = (focused: Circumstances["aids"]) =>
    underCircumstances(written, { ...circumstances, aids: [...focused, ...circumstances.aids] });
  // A resistance that is left out of the odds is still there, and may be what most needs the focus.
  const likely = resistance === "unknown" ? ORDINARY_POOL : resistance;
  const placed = place?.((focused) => {
    const tried = rollsWith(focused);
    return rollRefusals(tried).length
      ? -1
      : weaveOdds(tried, likely, context.world.setting(WILD_ONE)).success;
  });
  const made = rollsWith(placed?.aids ?? []);
  return {
    made,
    ...outlookOf(context, made, resistance),
    notes: [...made.flatMap(tnNotes), ...(placed?.notes ?? [])],
  };
}

/** Plans a working that nobody resists, made one roll to a round. */
export function planAction(context: WitchContext, written: WeaveRoll[], place?: Place) {
  const { boons, ...circumstances } = circumstancesOf(context, written);
  const { made, ...outlook } = planRolls(context, written, { ...circumstances, spread: true }, null, place);
  const action: Action = { actor: context.actor.uuid, rolls: made, boons };
  return { action, ...outlook };
}
