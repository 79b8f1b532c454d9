import { CONFIG, documentConfig } from "../config.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./active-effect.ts";
import { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { Combat } from "./combat.ts";
import { Combatant } from "./combatant.ts";
import { Item } from "./item.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, RollTable, TableResult } from "./simple.ts";
import { Scene, TokenDocument } from "./token.ts";
import { User } from "./user.ts";

export { getDocumentClass } from "../config.ts";
export { fromUuid } from "../uuid.ts";
export { Document } from "./document.ts";
export { ActiveEffect, Actor, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage };
export { Macro, RollTable, Scene, TableResult, TokenDocument, User };

export const documentClasses = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  TableResult,
  TokenDocument,
  User,
};

for (const documentClass of Object.values(documentClasses)) {
  documentConfig(documentClass.documentName).documentClass = documentClass;
}
CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
