import type { World } from "../../rules/model/world.ts";
import type { Card, Throw } from "../../rules/pipeline/card.ts";
import type { Change } from "../../rules/pipeline/changes.ts";
import type { DamageNeed, RollNeed } from "../../rules/pipeline/needs.ts";
import type { Text } from "../../rules/text.ts";

export type Source = Record<string, unknown>;

/** A card with what its chat message says of it. */
export interface Posted {
  id: string;
  author: string;
  blind: boolean;
  /** Whether a GM's client was the last to write it. */
  sealed: boolean;
  card: Card;
}

/** One document's part of a batch. */
export type Write =
  | { action: "update"; doc: string; values: Source }
  | { action: "create"; doc: string; source: Source }
  | { action: "delete"; doc: string }
  | { action: "clock"; doc: "clock"; seconds: number };

export interface Rolled extends Throw {
  /** Foundry's serialised Roll, to append to the message. Absent for secret dice. */
  json?: string;
}

/** All that the engine needs of Foundry. */
export interface Table {
  /** The user at this client. */
  user: string;
  world: World;
  isGM(user: string): boolean;
  owns(user: string, actor: string): boolean;
  /** A document's stored data. The engine never changes it. */
  source(uuid: string): Source | undefined;
  /** The stored cards that mention a document. */
  cardsNaming(uuid: string): Card[];
  /** The data of the effect or item that a change creates. */
  build(change: Extract<Change, { spec: unknown }>): Source;
  /** Undefined if a hook vetoes the roll. */
  roll(need: RollNeed, interactive: boolean): Promise<Rolled | undefined>;
  damage(need: DamageNeed): number;
  /** Sends the card and the writes as one batch, and says which of them landed. It never rejects. */
  write(posted: Posted, rolls: string[], writes: Write[]): Promise<{ card: boolean; landed: Set<string> }>;
}

/** Why nothing was done. With `forceable`, the GM may insist. */
export interface Refused {
  refused: Text[];
  forceable?: boolean;
}

export const refuse = (...refused: Text[]): Refused => ({ refused });
