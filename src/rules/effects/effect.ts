import type * as v from "valibot";
import type { Style } from "../crossing/styles.ts";
import { amountProblems, parseAmount } from "../dice/amount.ts";
import { formatPips } from "../dice/d6.ts";
import { DAMAGE_TYPES } from "../harm/damage-types.ts";
import { BONUSES, STATUSES } from "../model/conditions.ts";
import { choice, decimal, group, int, lines, list, text } from "../schema/index.ts";
import { signed, span, t, type Text } from "../text.ts";

/** One thing that a spell, weave or technique does, in the same form for every tradition. */
export const Effect = group({
  kind: choice(["damage", "heal", "restore", "drain", "condition", "bonus", "cure", "prose"], "effect.kind"),
  on: choice(["target", "self"], "effect.on"),
  /** Dice or a number. D6 damage is a pool with a Wild Die, and D6 healing is wound levels. */
  amount: text(),
  damageType: choice(DAMAGE_TYPES, "damage"),
  /** Armour is divided by this; 0 ignores it. */
  divisor: decimal(1, { min: 0 }),
  pool: choice(["er", "fp", "hp", "residue", "vis", "substance"], "pool"),
  condition: choice(["stunned", ...STATUSES.filter((id) => id !== "stunned")], "condition"),
  bonus: choice(BONUSES, "bonus"),
  /** Zero lasts while the magic is kept going, or until it is removed. */
  seconds: int(0, { min: 0 }),
  /** Marks a side effect that Resist Stun or Detoxify ends. */
  mark: choice(["none", "stun", "poison"], "effect.mark"),
  text: lines(),
});
export type Effect = v.InferOutput<typeof Effect>;

export const Effects = list(Effect);

/** The fields that each kind reads, beside `kind` and `on`. */
export const EFFECT_FIELDS: Record<Effect["kind"], (keyof Effect)[]> = {
  damage: ["amount", "damageType", "divisor"],
  heal: ["amount"],
  restore: ["amount", "pool"],
  drain: ["amount", "pool"],
  condition: ["condition", "seconds", "mark"],
  bonus: ["bonus", "amount", "seconds", "mark"],
  cure: ["condition"],
  prose: ["text"],
};

export const effectProblems = (effects: Effect[]): Text[] =>
  effects.flatMap(({ kind, amount }) =>
    EFFECT_FIELDS[kind].includes("amount") ? amountProblems(amount) : [],
  );

/** Whether it leaves something on its subject, which can then end with the magic. */
export const lasts = ({ kind }: Effect): boolean => kind === "condition" || kind === "bonus";

export const needsTarget = ({ on, kind }: Effect): boolean => on === "target" && kind !== "prose";

/** Does nothing, but keeps its place in the list, so that the others keep their dice. */
export const muted = (effect: Effect): Effect => ({ ...effect, kind: "prose", text: "" });

/** The effect in a few words, for sheets and dialogs. */
export function summarise(effect: Effect, style: Style): Text {
  if (effect.kind === "prose") return effect.text;
  const read = parseAmount(effect.amount);
  const kind = effect.kind === "heal" && style === "d6" ? "healWounds" : effect.kind;
  const what = t(`effect.summary.${kind}`, {
    amount:
      effect.kind === "bonus" && read?.count === 0
        ? (style === "d6" ? formatPips : signed)(read.add)
        : effect.amount,
    type: t(`damage.${effect.damageType}`),
    pool: t(`pool.${effect.pool}`),
    condition: t(`condition.${effect.condition}`),
    bonus: t(`bonus.${effect.bonus}`),
  });
  const timed =
    lasts(effect) && effect.seconds ? t("effect.summary.for", { what, time: span(effect.seconds) }) : what;
  return effect.on === "self" ? t("effect.summary.self", { what: timed }) : timed;
}
