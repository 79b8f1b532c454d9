import type { Actor, Item } from "../../client/documents/index.ts";
import type { SheetOptions } from "./document-sheet.ts";
import { DropSheet } from "./drop-sheet.ts";

export class ItemSheetV2 extends DropSheet<Item> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }
}
