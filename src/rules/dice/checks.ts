import { sum } from "es-toolkit";
import type { Face, Part, Verdict } from "../pipeline/card.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { hidden, signed, t, type Text } from "../text.ts";
import { type Outcome, outcomeOf, succeeded } from "./3d6.ts";
import type { Amount } from "./amount.ts";
import { type Modifier, modifier, sumOf } from "./modifiers.ts";

// Each check rolls, lets the GM amend it, and writes its line. Its result can be the card's verdict.

export interface Check {
  key: string;
  actor: string;
  label: Text;
  modifiers?: Modifier[];
  /** A defence: its numbers are only for those who may read the actor's sheet. */
  private?: boolean;
  /** For the GM alone. */
  secret?: boolean;
}

export interface Checked extends Verdict {
  total: number;
  outcome: Outcome;
  success: boolean;
}

export const partsOf = (modifiers: Modifier[], format = signed): Part[] =>
  modifiers.map(({ label, value }) => ({ label, value: format(value) }));

/** What the GM and a `preRoll` hook added to a roll. */
export function amendments(card: Script, { key, label }: Check, hooked: number): Modifier[] {
  const amended = card.dial({ key: `${key}.modifier`, label: t("dial.modifier", { roll: label }), value: 0 });
  return [...modifier(t("dice.byGM"), amended), ...modifier(t("dice.byModule"), hooked)];
}

export const targetDial = (card: Script, { key, label }: Check, value: number): number =>
  card.dial({ key: `${key}.target`, label: t("dial.target", { roll: label }), value });

export function report(
  card: Script,
  check: Check,
  roll: { total: number; outcome?: Outcome; against?: Text; faces: Face[]; parts: Part[] },
): Checked {
  const { total, outcome = "success", against, faces, parts } = roll;
  const tone = roll.outcome ?? "neutral";
  const owner = check.private ? check.actor : undefined;
  card.say(check.label, { tone, total, against, faces, parts, private: owner, secret: check.secret });
  const text = roll.outcome ? t(`outcome.${outcome}`) : check.label;
  return {
    tone,
    text,
    total,
    against: owner && against ? hidden(owner, against) : against,
    outcome,
    success: succeeded(outcome),
  };
}

const plain = (faces: number[][]): Face[] => faces.flat().map((value) => ({ value }));

/** Rolls 3d6 under `level` plus modifiers. `judge` replaces the usual reading of the total. */
export function* check3d6(
  card: Script,
  check: Check & { level: number; judge?: (level: number, total: number) => Outcome },
): Steps<Checked & { level: number; margin: number }> {
  const { faces, bonus } = yield* card.roll({ ...check, dice: [{ count: 3, sides: 6 }] });
  const modifiers = [...(check.modifiers ?? []), ...amendments(card, check, bonus)];
  const level = check.level + sumOf(modifiers);
  const total = sum(faces.flat());
  const outcome = (check.judge ?? outcomeOf)(level, total);
  const base = modifiers.length ? [{ label: t("dice.level"), value: check.level }] : [];
  const parts = [...base, ...partsOf(modifiers)];
  return {
    ...report(card, check, { total, outcome, against: level, faces: plain(faces), parts }),
    level,
    margin: level - total,
  };
}

/** Rolls d20 plus modifiers. On an `attack` a 20 is a critical hit and a 1 misses. */
export function* checkD20(
  card: Script,
  check: Check & { against?: number; attack?: boolean; /** Whose number `against` is. */ defender?: string },
): Steps<Checked> {
  const given = check.modifiers ?? [];
  const { faces, bonus } = yield* card.roll({ ...check, dice: [{ count: 1, sides: 20 }], add: sumOf(given) });
  const modifiers = [...given, ...amendments(card, check, bonus)];
  const natural = sum(faces.flat());
  const roll = { total: natural + sumOf(modifiers), faces: plain(faces), parts: partsOf(modifiers) };
  if (check.against === undefined) return report(card, check, roll);
  const target = targetDial(card, check, check.against);
  let outcome: Outcome = roll.total >= target ? "success" : "failure";
  if (check.attack && natural === 20) outcome = "criticalSuccess";
  if (check.attack && natural === 1) outcome = "failure";
  return report(card, check, {
    ...roll,
    outcome,
    against: check.defender ? hidden(check.defender, target) : target,
  });
}

/** Rolls an amount and writes nothing. */
export function* throwAmount(card: Script, check: Check, { count, sides, add }: Amount) {
  const dice = [{ count, sides }];
  const { faces, bonus } = count ? yield* card.roll({ ...check, dice, add }) : { faces: [], bonus: 0 };
  const modifiers = [
    ...modifier(t("dice.flat"), count ? add : 0),
    ...(check.modifiers ?? []),
    ...modifier(t("dice.byModule"), bonus),
  ];
  const total = sum(faces.flat()) + (count ? 0 : add) + sumOf(modifiers);
  return { total, faces: plain(faces), parts: partsOf(modifiers) };
}

/** Rolls an amount, such as damage, a duration or a table's dice. */
export function* rollAmount(card: Script, check: Check, amount: Amount): Steps<number> {
  return report(card, check, yield* throwAmount(card, check, amount)).total;
}
