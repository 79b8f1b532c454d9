import * as v from "valibot";
import { defenceLabel, defenceOf, showDefence } from "../crossing/defence.ts";
import { type Style, STYLES } from "../crossing/styles.ts";
import { chance3d6, odds3d6 } from "../dice/3d6.ts";
import { checkD6 } from "../dice/check-d6.ts";
import { check3d6, type Checked, checkD20 } from "../dice/checks.ts";
import { chanceD20 } from "../dice/d20.ts";
import { chanceD6, chanceToBeat } from "../dice/d6-odds.ts";
import type { WildOne } from "../dice/d6.ts";
import { Modifier, modifier } from "../dice/modifiers.ts";
import { mayDodge, type Subject } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { t, who } from "../text.ts";

/** An attack roll in any style, for weapons and for spells that must hit. */
export const Attack = v.object({
  attacker: v.string(),
  style: v.picklist(STYLES),
  /** A GURPS level, a D6 pool in pips, or a d20 bonus, before `modifiers`. */
  level: v.number(),
  modifiers: v.array(Modifier),
});
export type Attack = v.InferOutput<typeof Attack>;

/** A D6 attack on someone who does not dodge is Easy. */
const D6_TO_HIT = 10;

/** Asks the target whether they dodge, and gives the defence that they then have. */
function* dodging(card: Script, target: string, style: Style): Steps<number | undefined> {
  const before = card.look("target", target);
  if (!before || !mayDodge(before)) return undefined;
  const { option } = yield* card.ask({
    key: "dodge",
    actor: target,
    prompt: t("attack.prompt", { name: who(target) }),
    options: [
      { id: "dodge", label: t("attack.dodge") },
      { id: "pass", label: t("attack.takeIt") },
    ],
  });
  const subject = option === "dodge" ? card.look("dodger", target) : undefined;
  // They may have been knocked out while the card waited.
  return subject && mayDodge(subject) ? showDefence(card, subject, "evade", style) : undefined;
}

/**
 * Rolls to hit, and lets the target dodge. Use one scope for each target. With no target it only
 * rolls. `success` is whether it struck. `beforeDodge` runs before the wait, so that the attacker can
 * throw their own damage dice.
 */
export function* attack(
  card: Script,
  { attacker: actor, style, level, modifiers }: Attack,
  target?: string,
  beforeDodge?: Steps,
): Steps<Checked> {
  const check = {
    key: "attack",
    actor,
    label: target ? t("attack.at", { name: who(target) }) : t("attack.roll"),
    modifiers,
  };
  const result = (roll: Checked, hit: boolean, miss = "attack.miss"): Checked => ({
    ...roll,
    success: hit,
    tone: hit === roll.success ? roll.tone : "failure",
    text: t(hit ? (roll.outcome === "criticalSuccess" ? "attack.critical" : "attack.hit") : miss),
  });

  if (style === "d20") {
    const subject = target === undefined ? undefined : card.look("target", target);
    const against = subject && showDefence(card, subject, "evade", style);
    const all = [...modifier(t("attack.roll"), level), ...modifiers];
    const roll = yield* checkD20(card, { ...check, modifiers: all, against, attack: true, defender: target });
    return subject ? result(roll, roll.success) : roll;
  }

  const roll =
    style === "gurps"
      ? yield* check3d6(card, { ...check, level })
      : yield* checkD6(card, { ...check, pips: level, tn: D6_TO_HIT, points: 2 });
  if (!target || !roll.success || roll.outcome === "criticalSuccess") return result(roll, roll.success);
  card.verdict({ ...roll, text: t("attack.onTarget") });
  if (beforeDodge) yield* beforeDodge;
  const defence = yield* dodging(card, target, style);
  if (defence === undefined) return result(roll, true);
  const label = t("attack.defends", { name: who(target), defence: defenceLabel("evade", style) });
  const dodge = { key: "dodge", actor: target, label, private: true };
  const dodged =
    style === "gurps"
      ? yield* check3d6(card, { ...dodge, level: defence })
      : yield* checkD6(card, { ...dodge, pips: defence, tn: roll.total, points: 5 });
  return result(roll, !dodged.success, "attack.dodged");
}

/** The chance that an attack at this final level strikes. Undefined where nothing is known to roll against. */
export function chanceToHit(
  style: Style,
  level: number,
  target: Subject | null,
  wildOne: WildOne = "count",
): number | undefined {
  const defence = target ? defenceOf(target, "evade", style) : undefined;
  if (style === "d20") return defence === undefined ? undefined : chanceD20(level, defence, true);
  const dodges = target && defence !== undefined && mayDodge(target);
  if (style === "d6")
    return dodges
      ? chanceToBeat(level, defence, wildOne, D6_TO_HIT - 1)
      : chanceD6(level, D6_TO_HIT, wildOne);
  const { criticalSuccess, success } = odds3d6(level);
  return criticalSuccess + success * (dodges ? 1 - chance3d6(defence) : 1);
}
