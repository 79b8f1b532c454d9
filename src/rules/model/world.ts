import * as v from "valibot";
import type { ActorDoc, Doc } from "./documents.ts";
import type { Kind, Rollable } from "./kinds.ts";
import type { Setting } from "./settings.ts";
import type { Subject } from "./subject.ts";

export const Clock = v.object({
  /** World time, in seconds. */
  now: v.number(),
  /** The combat under way, and whose turn it is. */
  combat: v.nullable(v.object({ id: v.string(), round: v.number(), actor: v.nullable(v.string()) })),
});
export type Clock = v.InferOutput<typeof Clock>;

export const TableRow = v.object({
  range: v.tuple([v.number(), v.number()]),
  name: v.string(),
  /** As plain text. */
  description: v.string(),
  /** The result's `flags.triweave`. */
  flags: v.record(v.string(), v.unknown()),
});
export type TableRow = v.InferOutput<typeof TableRow>;

/** The game as it stands, read-only. */
export interface World {
  clock: Clock;
  actor(uuid: string): ActorDoc | undefined;
  subject(uuid: string): Subject | undefined;
  rollables(uuid: string): Rollable[];
  /** Those in the current scene or combat; with neither, every actor in the world. */
  present(): ActorDoc[];
  /** Whether the actor is on the tracker of the combat under way. */
  hasTurn(uuid: string): boolean;
  /** Those that a player owns. */
  party(): ActorDoc[];
  /** Whether the user at this client may read the actor's sheet. For plans and views, never for procedures. */
  mayKnow(uuid: string): boolean;
  /** Whether that user may know the actor's name and that it is there. */
  mayName(uuid: string): boolean;
  /** The name that they know it by, which may be its token's and not its own. */
  nameOf(uuid: string): string;
  setting<Value>(setting: Setting<Value>): Value;
  /** The rows of the RollTable that a setting names; none if it is missing. */
  table(setting: Setting<string>): TableRow[];
  /** Every unowned Item of a kind, the world's own first. In a procedure, the kind must be marked `catalogue`. */
  catalogue<System>(kind: Kind<System>): Doc<System>[];
}

/** Names the current round, or outside combat the current time. */
export const momentOf = ({ now, combat }: Clock): string =>
  combat ? `${combat.id}:${combat.round}` : `${now}`;

export const inParty = (world: World, actor: string): boolean =>
  world.party().some(({ uuid }) => uuid === actor);
