import { ActiveEffect, JournalEntry, RollTable } from "../client/documents/index.ts";
import { strict } from "../common/strict.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-mixin.ts";
import { canvas as board } from "./canvas/canvas.ts";
import { hotbar } from "./chrome/hotbar.ts";
import { registerCoreHelpers } from "./handlebars/helpers.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./handlebars/templates.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { DocumentSheetV2 } from "./sheets/document-sheet.ts";
import { ActiveEffectConfig } from "./sheets/effect-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { JournalEntrySheet } from "./sheets/journal-sheet.ts";
import { DocumentSheetConfig } from "./sheets/registry.ts";
import { RollTableSheet } from "./sheets/table-sheet.ts";
import { chat } from "./sidebar/chat-log.ts";
import { sidebar } from "./sidebar/sidebar.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FilePicker } from "./ux/file-picker.ts";
import { FormDataExtended } from "./ux/form-data.ts";
import { notifications } from "./ux/notifications.ts";
import { TextEditor } from "./ux/text-editor.ts";

export { mountTable } from "./chrome/mount.ts";
export { pickSeat } from "./chrome/seats.ts";
export { createDialog } from "./sidebar/directory.ts";
export { sheetFor } from "./sheets/registry.ts";
export { messageElement } from "./sidebar/chat-message.ts";

const namespace = <Members extends object>(name: string, members: Members) =>
  strict(`foundry.applications.${name}`, members);

export const applications = strict("foundry.applications", {
  instances,
  api: namespace("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: namespace("apps", { DocumentSheetConfig, FilePicker }),
  sheets: namespace("sheets", { ActorSheetV2, ItemSheetV2 }),
  handlebars: namespace("handlebars", { getTemplate, loadTemplates, renderTemplate }),
  ux: namespace("ux", {
    DragDrop,
    FormDataExtended,
    TextEditor: namespace("ux.TextEditor", {
      implementation: namespace("ux.TextEditor.implementation", TextEditor),
    }),
  }),
});

/** The directory follows the world by itself, so there is nothing for `render` to do. */
const compendium = strict("ui.compendium", { render: () => Promise.resolve() });

export const ui = strict("ui", { compendium, notifications, chat, sidebar, hotbar });
export const canvas = strict("canvas", board);

Object.assign(globalThis, { Handlebars });
registerCoreHelpers();
DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
DocumentSheetConfig.registerSheet(RollTable, "core", RollTableSheet);
