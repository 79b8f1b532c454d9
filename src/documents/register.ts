import { partition } from "es-toolkit";
import { CardModel } from "../data/card-model.ts";
import { modelOf } from "../data/models.ts";
import { CONDITIONS } from "../rules/model/conditions.ts";
import type { Kind } from "../rules/model/kinds.ts";
import { ACTOR_KINDS, ITEM_KINDS } from "../rules/registry.ts";
import { TriweaveActor } from "./actor.ts";
import { TriweaveMessage } from "./chat-message.ts";
import { TriweaveCombat, TriweaveCombatant } from "./combat.ts";
import { TriweaveItem } from "./item.ts";

const modelsOf = (kinds: Kind[]) => Object.fromEntries(kinds.map((kind) => [kind.type, modelOf(kind)]));

/** In Foundry 14 the statuses are keyed by id, and must be changed by key. */
function registerConditions(): void {
  for (const { id } of Object.values(CONFIG.statusEffects)) Reflect.deleteProperty(CONFIG.statusEffects, id);
  for (const [id, { img }] of Object.entries(CONDITIONS))
    Reflect.set(CONFIG.statusEffects, id, { id, img, name: `TRIWEAVE.condition.${id}` });
  CONFIG.specialStatusEffects.FLY = "flying";
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = TriweaveActor;
  CONFIG.Item.documentClass = TriweaveItem;
  CONFIG.ChatMessage.documentClass = TriweaveMessage;
  CONFIG.Combat.documentClass = TriweaveCombat;
  CONFIG.Combatant.documentClass = TriweaveCombatant;
  Object.assign(CONFIG.Actor.dataModels, modelsOf(ACTOR_KINDS));
  Object.assign(CONFIG.Item.dataModels, modelsOf(ITEM_KINDS));
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
  // A pool's maximum is derived, so Foundry would not find the bars in the schema.
  for (const { type, bar: second } of ACTOR_KINDS) {
    const [value, bar] = partition(second ? ["hp", second] : ["hp"], (path) => path.endsWith(".value"));
    Reflect.set(CONFIG.Actor.trackableAttributes, type, { bar, value });
  }
  registerConditions();
}
