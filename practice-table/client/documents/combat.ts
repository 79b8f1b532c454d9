import { escape } from "es-toolkit";
import type { DataSchema } from "../../common/data/container-fields.ts";
import type { Data } from "../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import type { Combatant } from "./combatant.ts";
import { type DescendantEvent, Document } from "./document.ts";
import { registry } from "./effect-registry.ts";
import {
  EmbeddedCollectionField,
  ForeignDocumentField,
  baseFields,
  flag,
  number,
  numberOrNull,
  typeFields,
} from "./fields.ts";
import type { Scene } from "./token.ts";
import { type TurnContext, type TurnState, runTurnEvents } from "./turn-events.ts";

export class Combat extends Document {
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override documentName = "Combat";

  static override defineSchema(): DataSchema {
    return {
      ...baseFields(),
      ...typeFields("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: numberOrNull({ integer: true, min: 0 }),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= this._getCurrentState();
    this.previous ??= this.current;
  }

  /** Foundry hands `_sortCombatants` to `sort` unbound, so an override cannot use `this`. */
  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.toSorted(this._sortCombatants);
    return this.turns;
  }

  getCombatantsByActor(actor: Actor): Combatant[] {
    return this.combatants.filter(({ actorId, tokenId }) =>
      actor.token ? tokenId === actor.token.id : actorId === actor.id,
    );
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? this._moveTo(this.round, turn, 1) : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? this._moveTo(this.round, this.turn - 1, -1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    return this._moveTo(this.round + 1, this.turns.length > 0 ? 0 : null, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this._moveTo(
      this.round - 1,
      this.round > 1 && this.turns.length > 0 ? this.turns.length - 1 : null,
      -1,
    );
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string | null } = {}): Promise<this> {
    const updates: Data[] = [];
    const messages: object[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { id, name, actor, token, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: id, initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const data = {
        speaker,
        flavor: `${escape(name)} rolls for Initiative!`,
        flags: { core: { initiativeRoll: true } },
      };
      messages.push(
        Object(await roll.toMessage(data, { create: false, messageMode: hidden ? "gm" : undefined })),
      );
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.implementation.createDocuments(messages);
    return this;
  }

  rollAll(options?: { formula?: string }): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id),
      options,
    );
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  async _onEndTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}
  async _onEndRound(_context: Omit<TurnContext, "turn">): Promise<void> {}
  async _onStartRound(_context: Omit<TurnContext, "turn">): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed)) return;
    [this.previous, this.current] = [this.current, this._getCurrentState()];
    if (options.turnEvents !== false) void runTurnEvents(this, this.previous, this.current);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.started) void registry.refresh("combatEnd", { combat: this });
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    this._keepTurn();
  }

  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    super._onUpdateDescendantDocuments(...event);
    this._keepTurn();
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    super._onDeleteDescendantDocuments(...event);
    this._keepTurn();
  }

  /** When the order changes, the turn stays with whoever had it. */
  private _keepTurn(): void {
    if (!this.started || !game.user.isActiveGM) return;
    const index = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    const turn = index >= 0 ? index : Math.min(this.turn ?? 0, this.turns.length - 1);
    if (turn >= 0 && turn !== this.turn) void this.update({ turn }, { turnEvents: false });
  }

  private async _moveTo(round: number, turn: number | null, direction: number): Promise<this> {
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const turns = rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0);
    const options = {
      direction,
      worldTime: { delta: rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime },
    };
    const changes = { round, turn };
    Hooks.callAll(round === this.round ? "combatTurn" : "combatRound", this, changes, options);
    await this.update(changes, options);
    return this;
  }
}
