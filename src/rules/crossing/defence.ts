import { DIE, formatDieCode } from "../dice/d6.ts";
import { sumOf } from "../dice/modifiers.ts";
import { actionModifiers, doubled, type Subject } from "../model/subject.ts";
import type { Script } from "../pipeline/script.ts";
import { hidden, signed, t, type Text, who } from "../text.ts";
import { convertDefence } from "./convert.ts";
import type { Defence, Style } from "./styles.ts";

/** A skill or defence as its own game writes it. */
export function formatValue(style: Style, value: number): string {
  return style === "d6" ? formatDieCode(value) : style === "d20" ? signed(value) : String(value);
}

export const formatDefence = (defence: Defence, style: Style, value: number): string =>
  style === "d20" && defence === "evade" ? String(value) : formatValue(style, value);

export const defenceLabel = (defence: Defence, style: Style, creature = false): Text =>
  t(creature && style === "d6" && defence === "mind" ? "defence.orneriness" : `defence.${style}.${defence}`);

/** Wounds and conditions cost dice on every roll but Strength against damage, and a dodge is also an action. */
function poolNow(subject: Subject, defence: Defence): number {
  const pips = subject.defences[defence];
  const modifiers = [
    ...(defence === "body" ? [] : actionModifiers(subject)),
    ...(defence === "mind" || defence === "evade" ? doubled(subject, pips) : []),
    ...(defence === "evade" ? subject.burdens : []),
  ];
  return Math.max(DIE, pips + sumOf(modifiers));
}

const ownValue = (subject: Subject, defence: Defence): number =>
  subject.style === "d6" ? poolNow(subject, defence) : subject.defences[defence];

/** What an attacker of this style rolls against: a level, a pool in pips, a save modifier or an AC. */
export function defenceOf(subject: Subject, defence: Defence, attacker: Style): number {
  const { style, overrides } = subject;
  if (style === "d20" && attacker === "d20" && defence === "evade") return subject.ac;
  const override = style === attacker ? null : overrides[attacker][defence];
  return override ?? convertDefence(defence, style, ownValue(subject, defence), attacker);
}

/** `defenceOf`, with a line on the card when it crossed styles. */
export function showDefence(card: Script, subject: Subject, defence: Defence, attacker: Style): number {
  const value = defenceOf(subject, defence, attacker);
  const { uuid, style, creature } = subject;
  const named = (as: Style, number: number) =>
    t("crossing.value", {
      label: defenceLabel(defence, as, creature),
      value: hidden(uuid, formatDefence(defence, as, number)),
    });
  if (style !== attacker) {
    const own = convertDefence(defence, style, ownValue(subject, defence), style);
    card.say(t("crossing.defence", { name: who(uuid), from: named(style, own), to: named(attacker, value) }));
  }
  return value;
}
