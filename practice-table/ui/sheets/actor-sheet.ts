import { CONST } from "../../client/config.ts";
import { Actor, type Document, Folder, Item, type TokenDocument } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { closest } from "../dom.ts";
import type { SheetOptions } from "./document-sheet.ts";
import { DropSheet } from "./drop-sheet.ts";

export class ActorSheetV2 extends DropSheet<Actor> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.document.token;
  }

  override async _onDropDocument(event: DragEvent, dropped: Document): Promise<Document | null> {
    if (dropped instanceof Item) return this._onDropItem(event, dropped);
    if (dropped instanceof Actor) return this._onDropActor(event, dropped);
    if (dropped instanceof Folder) return this._onDropFolder(event, dropped);
    return super._onDropDocument(event, dropped);
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<Document | null> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Folder): Promise<Document | null> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    const parent = this.actor;
    if (!parent.isOwner) return null;
    if (item.parent?.uuid === parent.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !parent.items.has(item.id);
    const data = item.inCompendium
      ? game.items.fromCompendium(item, { clearFolder: true, keepId })
      : item.toObject();
    return (await Item.create(data, { parent, keepId })) ?? null;
  }

  /** The item takes the place of the row that it is dropped on, among that row's siblings. */
  _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!row?.parentElement || !target || target === item) return undefined;
    const rows = [...row.parentElement.querySelectorAll<HTMLElement>(":scope > [data-item-id]")];
    const ids = rows.map(({ dataset }) => dataset.itemId);
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(target.id), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
