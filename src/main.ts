import "../styles/triweave.css";
import { api } from "./apps/api.ts";
import {
  loadCardTemplate,
  onRenderMessage,
  redrawAllCards,
  redrawTimedCards,
} from "./apps/card/draw-card.ts";
import { registerTableTools } from "./apps/gm/register.ts";
import { onHotbarDrop } from "./apps/hotbar.ts";
import { keepKeys } from "./apps/shared/keys.ts";
import { connectSharing } from "./apps/sharing/connect.ts";
import { TriweaveActorSheet } from "./apps/sheets/actor-sheet.ts";
import { TriweaveItemSheet } from "./apps/sheets/item-sheet.ts";
import { listenToFoundry } from "./casting/listeners.ts";
import { registerSettings } from "./data/settings.ts";
import { TriweaveMessage } from "./documents/chat-message.ts";
import { registerDocuments } from "./documents/register.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerSettings();
  listenToFoundry();
  registerTableTools();
  connectSharing();
  Object.assign(game.system, { api });

  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "TRIWEAVE.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, "triweave", TriweaveActorSheet, sheet);
  DocumentSheetConfig.registerSheet(Item, "triweave", TriweaveItemSheet, sheet);
  TriweaveMessage.drawable = loadCardTemplate();
});

document.addEventListener("keydown", keepKeys);
Hooks.on("renderChatMessageHTML", onRenderMessage);
Hooks.on("userConnected", redrawAllCards);
Hooks.on("updateActor", (_actor, changes) => "ownership" in changes && redrawAllCards());
Hooks.on("updateCombat", (_combat, changes) => "round" in changes && redrawTimedCards());
Hooks.on("deleteCombat", redrawTimedCards);
Hooks.on("updateWorldTime", redrawTimedCards);
Hooks.on("hotbarDrop", onHotbarDrop);
Hooks.once("diceSoNiceReady", (dice) => dice.setMessageUpdateHideSelector?.(".dice-roll, .tw-roll"));
