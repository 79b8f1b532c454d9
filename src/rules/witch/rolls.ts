import * as v from "valibot";
import { DIE } from "../dice/d6.ts";
import { Modifier, modifier, sumOf } from "../dice/modifiers.ts";
import { t, Text } from "../text.ts";
import { actionPenalty } from "./standing.ts";

/** One roll of a working, with everything that bears on it. */
export const WeaveRoll = v.object({
  skill: v.string(),
  label: Text,
  pips: v.number(),
  modifiers: v.array(Modifier),
  /** As written. Null is a plain opposed roll. */
  tn: v.nullable(v.number()),
  tnModifiers: v.array(Modifier),
  /** Set on a routed cast: whether a 1 on this roll's Wild Die brings backlash. */
  backlash: v.optional(v.object({ onWildOne: v.boolean() })),
});
export type WeaveRoll = v.InferOutput<typeof WeaveRoll>;

/** A bonus to one roll: pips on its pool, or ease off its target number. */
export interface Aid {
  label: Text;
  pips?: number;
  ease?: number;
}

export const FOCI = {
  ritual: { label: t("witch.focus.ritual"), pips: DIE },
  effigyTn: { label: t("witch.focus.effigy"), ease: 5 },
  effigyPips: { label: t("witch.focus.effigy"), pips: 2 },
} satisfies Record<string, Aid>;

export const TRIUNE = 3;
const MOST_CHORUS_DICE = 3;

/** A die for each full three voices that keep the meter, and a pip more for exactly three. */
export const chorusPips = (successes: number): number =>
  DIE * Math.min(MOST_CHORUS_DICE, Math.floor(successes / TRIUNE)) + (successes === TRIUNE ? 1 : 0);

export interface Circumstances {
  spread: boolean;
  /** On every roll. */
  modifiers: Modifier[];
  aids: (Aid & { roll: number })[];
  route?: { modifiers: Modifier[]; backlashOn: "anyRoll" | "linkRoll" };
}

/** The rolls as they will be made. */
export function underCircumstances(
  rolls: WeaveRoll[],
  { spread, modifiers, aids, route }: Circumstances,
): WeaveRoll[] {
  const linkRoll = Math.max(
    0,
    rolls.findIndex(({ skill }) => skill === "sense"),
  );
  const together = actionPenalty(
    t("witch.cast.together", { count: rolls.length }),
    spread ? 0 : rolls.length - 1,
  );
  return rolls.map((roll, index) => {
    const own = aids.filter((aid) => aid.roll === index);
    return {
      ...roll,
      modifiers: [
        ...roll.modifiers,
        ...together,
        ...modifiers,
        ...own.flatMap(({ label, pips = 0 }) => modifier(label, pips)),
      ],
      tnModifiers: [
        ...roll.tnModifiers,
        ...(route && index === linkRoll ? route.modifiers : []),
        ...own.flatMap(({ label, ease = 0 }) => modifier(label, -ease)),
      ],
      backlash: route && { onWildOne: route.backlashOn === "anyRoll" || index === linkRoll },
    };
  });
}

export const finalPips = ({ pips, modifiers }: WeaveRoll): number => pips + sumOf(modifiers);

/** A target number never falls below 1. */
export const finalTn = ({ tn, tnModifiers }: WeaveRoll): number | null =>
  tn === null ? null : Math.max(1, tn + sumOf(tnModifiers));

/** On a roll with no target number, its modifiers go to the resistance instead. */
export const resistanceShift = ({ tn, tnModifiers }: WeaveRoll): number =>
  tn === null ? sumOf(tnModifiers) : 0;

const BACKLASH_MARGIN = 10;

/**
 * The least total that succeeds, and the least that escapes backlash. `resistance` is null when nobody
 * resists; otherwise the witch must exceed the higher of the two, so a tie goes to the defender.
 */
export function barsOf(tn: number | null, resistance: number | null): { succeeds: number; safe: number } {
  const target = Math.max(tn ?? -Infinity, resistance ?? -Infinity);
  return { succeeds: resistance === null ? target : target + 1, safe: target - BACKLASH_MARGIN + 1 };
}
