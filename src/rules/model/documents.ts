import * as v from "valibot";
import { Text } from "../text.ts";

// Plain snapshots of Foundry's documents: all that the rules ever see of them.

export interface Doc<System = unknown> {
  uuid: string;
  type: string;
  name: string;
  img: string;
  system: System;
}

export interface ActorDoc<System = unknown> extends Doc<System> {
  items: readonly Doc[];
  /** Only those in force: neither disabled nor expired. */
  effects: readonly EffectDoc[];
}

/** A number on an actor or item that rules spend and refill. */
export const Pool = v.object({
  label: Text,
  doc: v.string(),
  path: v.string(),
  value: v.number(),
  min: v.nullable(v.number()),
  max: v.nullable(v.number()),
});
export type Pool = v.InferOutput<typeof Pool>;

/** Magic that its caster keeps going: an active spell, a kept-up weave, an upheld weapon. */
export const Sustain = v.object({
  /** What it costs to keep, for the sheet and the GM's console. */
  cost: Text,
  /** Conditions of the caster that end it. Being unconscious or dead always does. */
  endsOn: v.array(v.string()),
  /** The items that it depends on. Deleting one ends it. */
  through: v.array(v.string()),
  /** The actors that may carry effects which end with it. */
  on: v.array(v.string()),
  /** What comes back when it ends. */
  refund: v.array(v.object({ pool: Pool, amount: v.number() })),
});
export type Sustain = v.InferOutput<typeof Sustain>;

/** Triweave's part of an Active Effect, stored at `flags.triweave`. */
export const EffectFlags = v.object({
  /** What kind of effect this is, for the rule that looks for it later. */
  tag: v.optional(v.string()),
  caster: v.optional(v.string()),
  /** The sustained effect that this one ends with. */
  parent: v.optional(v.string()),
  sustain: v.optional(Sustain),
  /** The item of its bearer's that it ends with, such as the site of a binding. */
  anchor: v.optional(v.string()),
  /** Whatever the tag's rule needs. Keys must not hold dots, which Foundry expands. */
  data: v.optional(v.record(v.string(), v.unknown())),
});
export type EffectFlags = v.InferOutput<typeof EffectFlags>;

export interface EffectDoc extends EffectFlags {
  uuid: string;
  name: string;
  img: string;
  statuses: readonly string[];
  /** What it adds to each `system.bonus` field. */
  bonuses: Readonly<Record<string, number>>;
  /** Its whole duration is some rounds, or under an hour. */
  brief: boolean;
}

/** The actor that an item or effect belongs to; an actor's own UUID comes back unchanged. */
export const actorUuidOf = (uuid: string): string => uuid.replace(/\.(Item|ActiveEffect)\..*$/, "");

export const idOf = (uuid: string): string => uuid.slice(uuid.lastIndexOf(".") + 1);

/** The effects with this tag whose data fits the schema. */
export function effectsTagged<Data>(actor: ActorDoc, tag: string, schema: v.GenericSchema<unknown, Data>) {
  return actor.effects.flatMap((effect) => {
    const data = effect.tag === tag ? v.safeParse(schema, effect.data) : undefined;
    return data?.success ? [{ ...effect, data: data.output }] : [];
  });
}
