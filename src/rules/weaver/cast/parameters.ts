import { range } from "es-toolkit";
import * as v from "valibot";
import { Modifier, modifier } from "../../dice/modifiers.ts";
import type { Form } from "../../pipeline/form.ts";
import { signed, span, t, Text } from "../../text.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../../units.ts";
import { isCore, skillLevel, type Training } from "../levels.ts";
import { SAVING_PENALTY } from "./adjust.ts";

/** Every parameter is worth from nothing to +4, and these tables are indexed by that bonus. */
export const BONUSES = [0, 1, 2, 3, 4];
const SECONDS = {
  time: [0, MINUTE, HOUR, DAY, WEEK],
  circle: [0, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR],
  words: [0, 1, 2, 4, 8],
};
const DIFFICULTY = [0, 0, -2, -3, -4];

export const FAILED_PARAMETER = -1;
const SUBTLETY = -2;
const MOST_SAVED = 10;

/** A parameter that must be rolled for. */
export const ParameterRoll = v.object({
  key: v.string(),
  label: Text,
  level: v.number(),
  modifiers: v.array(Modifier),
  bonus: v.number(),
});
export type ParameterRoll = v.InferOutput<typeof ParameterRoll>;

/** The bonus sought from each parameter. */
export interface Parameters {
  energy: number;
  time: number;
  circle: number;
  words: number;
  gesture: number;
  helpers: number;
  support: number;
}

/** The levels that rolled parameters are tried at, where the weaver has the skill, and what hinders them all. */
export interface Ritual {
  circle?: number;
  gesture?: number;
  support?: { name: string; level: number };
  modifiers: Modifier[];
}

export const secondsOf = ({ time, circle, words }: Pick<Parameters, keyof typeof SECONDS>): number =>
  (SECONDS.time[time] ?? 0) + (SECONDS.circle[circle] ?? 0) + (SECONDS.words[words] ?? 0);

export function rollsOf(
  wanted: Pick<Parameters, "circle" | "gesture" | "support">,
  ritual: Ritual,
): ParameterRoll[] {
  const levels = { circle: ritual.circle, gesture: ritual.gesture, support: ritual.support?.level };
  return (["circle", "gesture", "support"] as const).flatMap((key) => {
    const [bonus, level] = [wanted[key], levels[key]];
    if (!bonus || level === undefined) return [];
    const label = t(`weaver.parameterRoll.${key}`, { skill: ritual.support?.name ?? "" });
    const modifiers = [...modifier(t("weaver.cast.intricacy"), DIFFICULTY[bonus] ?? 0), ...ritual.modifiers];
    return [{ key, label, level, modifiers, bonus }];
  });
}

/** The parameters that need no roll, other than energy. */
export const sureBonuses = (parameters: Parameters): Modifier[] =>
  (["time", "words", "helpers"] as const).flatMap((id) =>
    modifier(t(`weaver.parameter.${id}`), parameters[id]),
  );

export const energyChoice = (bonus: number): string => `x${bonus + 1}`;

function askEnergy(form: Form, cost: number) {
  const multiplied = BONUSES.map((bonus) => ({
    value: energyChoice(bonus),
    label: bonus
      ? t("weaver.option.energy", { bonus: signed(bonus), times: bonus + 1 })
      : t("weaver.option.usual"),
    bonus,
    saved: 0,
  }));
  const savings = range(1, Math.min(cost, MOST_SAVED + 1)).map((saved) => ({
    value: `save${saved}`,
    label: t("weaver.option.save", { bonus: signed(SAVING_PENALTY * saved), saved }),
    bonus: 0,
    saved,
  }));
  const options = [...multiplied, ...savings];
  return form.select("energy", { label: t("weaver.parameter.energy"), options }) ?? { bonus: 0, saved: 0 };
}

function askBonus(form: Form, id: "time" | "circle" | "words" | "gesture" | "helpers"): number {
  const options = BONUSES.map((bonus) => {
    const time = span(secondsOf({ time: 0, circle: 0, words: 0, [id]: bonus }));
    const args = { bonus: signed(bonus), count: bonus, time, roll: signed(DIFFICULTY[bonus] ?? 0) };
    return { value: String(bonus), label: bonus ? t(`weaver.option.${id}`, args) : t("weaver.option.none") };
  });
  return Number(form.select(id, { label: t(`weaver.parameter.${id}`), options })?.value);
}

function askSupport(form: Form, { skills, stats }: Training): Ritual["support"] {
  const mundane = skills.filter(
    (skill) =>
      !isCore(skill, "thaumatology") && !isCore(skill, "symbolDrawing") && !isCore(skill, "meditation"),
  );
  if (!mundane.length) return undefined;
  const options = [
    { value: "", label: t("weaver.option.none"), support: undefined },
    ...mundane.map((skill) => {
      const support = { name: skill.name, level: skillLevel(stats, skill) };
      return { value: skill.name, label: t("weaver.option.support", support), support };
    }),
  ];
  return form.select("support", { label: t("weaver.parameter.support"), options })?.support;
}

/** Asks for every parameter that this weaver can use. `cost` is the energy before any is saved. */
export function askParameters(form: Form, training: Training, cost: number, modifiers: Modifier[]) {
  const circle = training.core("symbolDrawing");
  const gesture = training.core("thaumatology", "dx");
  const { bonus: energy, saved } = askEnergy(form, cost);
  const sought = {
    energy,
    time: askBonus(form, "time"),
    circle: circle === undefined ? 0 : askBonus(form, "circle"),
    words: askBonus(form, "words"),
    gesture: gesture === undefined ? 0 : askBonus(form, "gesture"),
    helpers: askBonus(form, "helpers"),
  };
  const support = askSupport(form, training);
  const parameters: Parameters = { ...sought, support: support ? 1 : 0 };
  const ritual: Ritual = { circle, gesture, support, modifiers };
  return { parameters, ritual, saved };
}

export const askSubtlety = (form: Form): Modifier[] =>
  ["whisper", "hideGesture"].flatMap((id) => {
    const label = t(`weaver.parameter.${id}`);
    return form.toggle(id, { label, hint: t("weaver.cast.subtleHint") }) ? modifier(label, SUBTLETY) : [];
  });
