import type { Style } from "../rules/crossing/styles.ts";
import type { Choices } from "../rules/pipeline/form.ts";
import type { Dice } from "../rules/pipeline/needs.ts";

// A `pre` hook may change the writable members of its argument, or veto by returning false.

export interface CastEvent {
  readonly procedure: string;
  readonly actor: Actor.Implementation | undefined;
  /** The UUID of the item or effect used. */
  readonly source: string | undefined;
  /** Actor UUIDs. */
  targets: string[];
  choices: Choices;
}

export interface RollEvent {
  readonly actor: Actor.Implementation | undefined;
  readonly label: string;
  readonly dice: readonly Dice[];
  /** In the roller's favour: added to the total, or in GURPS to the level. */
  bonus: number;
}

export interface DamageEvent {
  readonly target: Actor.Implementation | undefined;
  readonly type: string;
  readonly style: Style;
  /** Before armour, in the attacker's style. */
  amount: number;
}

export interface DamageDealt {
  readonly target: Actor.Implementation | undefined;
  readonly path: string;
  readonly before: number;
  readonly after: number;
}

export interface TriweaveHooks {
  "triweave.preCast": (cast: CastEvent) => boolean | void;
  "triweave.postCast": (message: ChatMessage.Implementation, cast: CastEvent) => void;
  "triweave.preRoll": (roll: RollEvent) => boolean | void;
  "triweave.postRoll": (roll: Roll, event: RollEvent) => void;
  "triweave.preDamage": (damage: DamageEvent) => boolean | void;
  "triweave.postDamage": (damage: DamageDealt, message: ChatMessage.Implementation) => void;
  "triweave.preUndo": (message: ChatMessage.Implementation) => boolean | void;
  "triweave.postUndo": (message: ChatMessage.Implementation) => void;
  "triweave.turnStart": (actor: Actor.Implementation) => void;
  "triweave.browse": (type: string, actor: string | undefined) => void;
  "triweave.settingsChanged": () => void;
}
