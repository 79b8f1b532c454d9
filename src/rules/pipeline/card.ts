import * as v from "valibot";
import { Pool } from "../model/documents.ts";
import { Clock, momentOf } from "../model/world.ts";
import { t, Text } from "../text.ts";
import { Applied, Change } from "./changes.ts";
import { Choices, Field } from "./form.ts";

// What a chat card stores. It is read back through these schemas, because its author can edit it.

export const Tone = v.picklist(["criticalSuccess", "success", "failure", "criticalFailure", "neutral"]);
export type Tone = v.InferOutput<typeof Tone>;

/** Taken from a pool. A negative amount adds to it, as casting adds residue. */
export const Cost = v.object({
  pool: Pool,
  amount: v.number(),
  /** It may take the pool below zero. */
  overdraw: v.optional(v.boolean()),
});
export type Cost = v.InferOutput<typeof Cost>;

export const Face = v.object({
  value: v.number(),
  wild: v.optional(v.boolean()),
  dropped: v.optional(v.boolean()),
  bought: v.optional(v.boolean()),
});
export type Face = v.InferOutput<typeof Face>;

/** A named part of a sum, ready to show. */
export const Part = v.object({ label: Text, value: Text });
export type Part = v.InferOutput<typeof Part>;

export const Verdict = v.object({
  tone: Tone,
  text: Text,
  total: v.optional(Text),
  against: v.optional(Text),
});
export type Verdict = v.InferOutput<typeof Verdict>;

export const Line = v.object({
  text: Text,
  tone: v.optional(Tone),
  total: v.optional(Text),
  against: v.optional(Text),
  faces: v.optional(v.array(Face)),
  parts: v.optional(v.array(Part)),
  /** Only those who may read this actor's sheet see the faces, parts and target. */
  private: v.optional(v.string()),
  /** It starts one part of a card that has several. */
  heading: v.optional(v.boolean()),
  /** Only the GM sees the line at all. */
  secret: v.optional(v.boolean()),
});
export type Line = v.InferOutput<typeof Line>;

export const Option = v.object({
  id: v.string(),
  label: Text,
  /** Checked against the live pools when clicked, and then paid. */
  costs: v.optional(v.array(Cost)),
  /** Why it cannot be chosen. */
  disabled: v.optional(Text),
  /** A condition that bars it, if the answerer has that when they click. */
  unless: v.optional(v.object({ status: v.string(), why: Text })),
  /** The round of the card's combat before which only the GM may choose it. */
  fromRound: v.optional(v.number()),
});
export type Option = v.InferOutput<typeof Option>;

/** Why a player must wait to choose it, on a card posted at `then`. Nobody waits once that combat is over. */
export function tooSoon({ fromRound: round }: Option, then: Clock, { combat }: Clock): Text | undefined {
  const early = round !== undefined && combat && combat.id === then.combat?.id && combat.round < round;
  return early ? t("refusal.notUntil", { round }) : undefined;
}

/** A question on the card. The GM may answer any, and may always answer `skip`. */
export const Request = v.object({
  key: v.string(),
  /** Whose owner answers; null asks the GM. */
  actor: v.nullable(v.string()),
  prompt: Text,
  options: v.array(Option),
  fields: v.optional(v.array(Field)),
  /** The round or time at which an offer first appeared, if that was later than its card. */
  moment: v.optional(v.string()),
});
export type Request = v.InferOutput<typeof Request>;

/** A player's chance passes with the round in which it came. The GM's rulings stay open. */
export const isCurrent = ({ actor, moment }: Request, posted: Clock, now: Clock): boolean =>
  actor === null || (moment ?? momentOf(posted)) === momentOf(now);

export const Answer = v.object({ option: v.string(), values: v.optional(Choices) });
export type Answer = v.InferOutput<typeof Answer>;

/** A number that the GM may change after the roll. The card then replays on the same dice. */
export const Dial = v.object({
  key: v.string(),
  label: Text,
  /** What the rules gave. */
  value: v.number(),
  min: v.optional(v.number()),
  /** Labels for the values 0, 1, 2…, making it a selection. */
  options: v.optional(v.array(Text)),
  /** `damage` gets Full and Half buttons; `inline` is on the card itself instead of folded away. */
  look: v.optional(v.picklist(["damage", "inline"])),
});
export type Dial = v.InferOutput<typeof Dial>;

/** The faces of each group of dice in one roll, and what a `preRoll` hook added. */
export const Throw = v.object({
  faces: v.array(v.array(v.pipe(v.number(), v.integer()))),
  bonus: v.number(),
});
export type Throw = v.InferOutput<typeof Throw>;

/** Everything that chance, people and the world have told a procedure, under stable keys. */
export const Facts = v.object({
  throws: v.record(v.string(), Throw),
  answers: v.record(v.string(), Answer),
  dials: v.record(v.string(), v.number()),
  reads: v.record(v.string(), v.unknown()),
});
export type Facts = v.InferOutput<typeof Facts>;

/** What a procedure made of its facts. The card is drawn from this alone. */
export const Result = v.object({
  verdict: v.optional(Verdict),
  lines: v.array(Line),
  requests: v.array(Request),
  /** Requests that nothing waits for, such as spending a point on a roll. */
  offers: v.array(Request),
  dials: v.array(Dial),
  changes: v.array(Change),
});
export type Result = v.InferOutput<typeof Result>;

export const Card = v.object({
  procedure: v.string(),
  version: v.number(),
  /** Null for the GM's own procedures, such as downtime. */
  actor: v.nullable(v.string()),
  /** The actor's type, which gives the card its colour. */
  accent: v.string(),
  title: Text,
  img: v.string(),
  clock: Clock,
  input: v.unknown(),
  costs: v.array(Cost),
  /** What the GM must allow before anything happens. */
  refusals: v.array(Text),
  facts: Facts,
  result: Result,
  /** The changes that are written, oldest first. Any difference from `result.changes` is still owed. */
  ledger: v.array(Applied),
  /** Creations that it took back after they had been deleted, so that undoing the deletion does not revive them. */
  revoked: v.optional(v.array(v.string())),
  /** The last attempt to write did not all land. */
  failed: v.boolean(),
  undone: v.boolean(),
});
export type Card = v.InferOutput<typeof Card>;

export const emptyResult = (): Result => ({ lines: [], requests: [], offers: [], dials: [], changes: [] });
