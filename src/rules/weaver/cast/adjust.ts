import { clamp } from "es-toolkit";
import * as v from "valibot";
import { Modifier, modifier, sumOf } from "../../dice/modifiers.ts";
import { t } from "../../text.ts";
import type { Profile } from "../price.ts";

export const SAVING_PENALTY = -2;
const MAX_RATE = 3;

/** What moves a casting roll away from the casting level. */
export const Weighing = v.object({
  level: v.number(),
  /** Penalties and parameters, which cancel each other and together never help. */
  cancelling: v.array(Modifier),
  /** Saved energy and outside bonuses, which parameters do not touch. */
  afterwards: v.array(Modifier),
});
export type Weighing = v.InferOutput<typeof Weighing>;

/** Gives the effective level, once rolled parameters have earned so much. */
export function effectiveLevel({ level, cancelling, afterwards }: Weighing): (earned: number) => number {
  const [balance, fixed] = [sumOf(cancelling), level + sumOf(afterwards)];
  return (earned) => fixed + Math.min(0, balance + earned);
}

/** The same arithmetic as named lines. */
export function namedModifiers({ cancelling, afterwards }: Weighing, earned: Modifier[]): Modifier[] {
  const balance = [...cancelling, ...earned];
  return [...balance, ...modifier(t("weaver.cast.capped"), -Math.max(0, sumOf(balance))), ...afterwards];
}

/** Each 10% of enhancements, or part of it, is −1 to the roll and +1 energy. */
export const enhancementSteps = (percent: number): number => Math.ceil(percent / 10);

/** The residue that each point of energy leaves. */
export const residueRate = (buildup: number, desperate: boolean, profile: Profile): number =>
  2 ** clamp(buildup + (desperate && profile !== "carving" ? 2 : 0), -MAX_RATE, MAX_RATE);

export interface Adjustments {
  level: number;
  energy: number;
  enhancePercent: number;
  multiplier: number;
  saved: number;
  /** Parameters other than energy that need no roll. */
  parameters: Modifier[];
  /** Shock, conditions, effects and the GM's word. */
  circumstances: Modifier[];
  rate: number;
}

/** What a way of casting costs, and what it does to the roll. */
export function adjust({ level, energy, multiplier, circumstances, ...way }: Adjustments) {
  const steps = enhancementSteps(way.enhancePercent);
  const saved = Math.min(way.saved, energy + steps - 1);
  const cost = energy + steps - saved;
  const extra = cost * (multiplier - 1);
  const weighing: Weighing = {
    level,
    cancelling: [
      ...modifier(t("weaver.cast.enhancements"), -steps),
      ...circumstances.filter(({ value }) => value < 0),
      ...modifier(t("weaver.parameter.energy"), multiplier - 1),
      ...way.parameters,
    ],
    afterwards: [
      ...modifier(t("weaver.cast.saved"), SAVING_PENALTY * saved),
      ...circumstances.filter(({ value }) => value > 0),
    ],
  };
  return { cost, extra, residue: (cost + extra) * way.rate, weighing };
}
