import * as v from "valibot";
import { STYLES } from "../crossing/styles.ts";
import { Modifier, modifier } from "../dice/modifiers.ts";
import { woundPenalty } from "../harm/wounds.ts";
import { t, Text } from "../text.ts";
import { type Bonus, conditionOf } from "./conditions.ts";
import { Pool } from "./documents.ts";
import { Overrides } from "./kinds.ts";

/** A power that its owner may use on the card of whatever is harming them: a D6 roll against a number. */
const Counter = v.object({
  name: v.string(),
  against: v.picklist(["energy", "stun", "poison"]),
  pips: v.number(),
  /** Against energy, the damage total is added to this. */
  tn: v.number(),
});

/** What each actor type says about itself, before armour Items, effects and conditions. */
const Body = v.object({
  style: v.picklist(STYLES),
  /** GURPS: Will, HT, Dodge, Speed. D6: pools in pips. d20: modifiers, with Dexterity's for `evade`. */
  defences: v.object({ mind: v.number(), body: v.number(), evade: v.number(), initiative: v.number() }),
  ac: v.optional(v.number()),
  armour: v.optional(v.number()),
  /** The roll for a weapon that names no skill. */
  attack: v.number(),
  /** By id: `hp` (or `wounds` in D6), and any of `fp`, `er`, `residue`, `vis`, `substance`, `cp`, `force`. */
  pools: v.record(v.string(), Pool),
  /** When each recent D6 stun landed. Stored at `system.stuns` by actors that have a wound track. */
  stuns: v.optional(v.array(v.number())),
  creature: v.optional(v.boolean()),
  visDefence: v.optional(v.nullable(v.number())),
  counters: v.optional(v.array(Counter)),
  /** Penalties on every action that only this type knows of, such as weaves kept up. */
  burdens: v.optional(v.array(Modifier)),
  /** Its items that are broken, and so hold up no magic. */
  broken: v.optional(v.array(v.string())),
});
export type Body = v.InferOutput<typeof Body>;

/** Any actor as the shared rules see it, whatever its type. Small enough to store on a card. */
export const Subject = v.object({
  ...v.required(Body).entries,
  broken: Body.entries.broken,
  uuid: v.string(),
  overrides: Overrides,
  statuses: v.array(v.string()),
  /** Every bonus from effects and conditions, by name. Defences and armour already include theirs. */
  bonuses: v.array(v.object({ to: v.string(), label: Text, value: v.number() })),
});
export type Subject = v.InferOutput<typeof Subject>;

export const bonusesTo = ({ bonuses }: Pick<Subject, "bonuses">, to: Bonus): Modifier[] =>
  bonuses.filter((bonus) => bonus.to === to).map(({ label, value }) => ({ label, value }));

/** Wounds, shock, conditions and effects on an action, with those for one kind of action. Excludes `burdens`. */
export const actionModifiers = (subject: Subject, kind?: "casting" | "attack"): Modifier[] => [
  ...modifier(t("pool.wounds"), woundPenalty(subject.pools.wounds?.value ?? 0)),
  ...bonusesTo(subject, "rolls"),
  ...(kind ? bonusesTo(subject, kind) : []),
];

/** A Force Point doubles a D6 skill for the round, before modifiers. */
export const doubled = ({ statuses, style }: Subject, pips: number): Modifier[] =>
  style === "d6" && statuses.includes("forcePoint") ? modifier(t("condition.forcePoint"), pips) : [];

export const isDown = ({ statuses }: Subject): boolean =>
  statuses.includes("unconscious") || statuses.includes("dead");

export const mayDodge = (subject: Subject): boolean =>
  !isDown(subject) && !subject.statuses.includes("asleep");

/** Why this actor cannot act, as a list of no more than one refusal. */
export function actingRefusals({ statuses }: Subject): Text[] {
  const status = statuses.find((id) => conditionOf(id)?.preventsActing);
  return status ? [t("refusal.cannotAct", { condition: t(`condition.${status}`) })] : [];
}
