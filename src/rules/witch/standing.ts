import * as v from "valibot";
import { DIE } from "../dice/d6.ts";
import { type Modifier, modifier } from "../dice/modifiers.ts";
import { type ActorDoc, effectsTagged } from "../model/documents.ts";
import type { Text } from "../text.ts";

export const STANDING = "weave";

/** A weave that outlasts its casting, as its witch's effect records it. */
export const Standing = v.object({
  /** It costs an action every round. */
  burden: v.boolean(),
  /** The total that Sense must exceed to pierce it. */
  veil: v.optional(v.number()),
  /** The area that it watches. */
  ward: v.optional(v.string()),
  /** Pips added to the Body of objects inside it. */
  shelter: v.number(),
  /** Those who may carry effects that end with it. */
  on: v.array(v.string()),
});
export type Standing = v.InferOutput<typeof Standing>;

export const standingOf = (actor: ActorDoc) => effectsTagged(actor, STANDING, Standing);

/** Each action in a round after the first costs 1D on all of them. */
export const actionPenalty = (label: Text, extraActions: number): Modifier[] =>
  modifier(label, -DIE * extraActions);
