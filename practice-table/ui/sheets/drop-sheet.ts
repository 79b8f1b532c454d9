import { ActiveEffect, type Actor, type Document, type Item } from "../../client/documents/index.ts";
import { Hooks } from "../../client/hooks.ts";
import type { Context, RenderOptions } from "../api/options.ts";
import { documentFromDrop } from "../documents.ts";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

/** The drag and drop that actor and item sheets share. */
export class DropSheet<Shown extends Actor | Item> extends DocumentSheetV2<Shown> {
  readonly _dragDrop = new DragDrop({
    dragSelector: ".draggable",
    permissions: {
      dragstart: (selector) => this._canDragStart(selector),
      drop: (selector) => this._canDragDrop(selector),
    },
    callbacks: {
      dragstart: (event) => this._onDragStart(event),
      dragover: (event) => this._onDragOver(event),
      drop: (event) => this._onDrop(event),
    },
  });

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.element) this._dragDrop.bind(this.element);
  }

  _canDragStart(_selector?: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector?: string | null): boolean {
    return this.isEditable;
  }

  /** The id must be on the `.draggable` element itself. */
  async _onDragStart(event: DragEvent): Promise<void> {
    const { currentTarget: row, target } = event;
    if (!(row instanceof HTMLElement) || (target instanceof HTMLElement && "link" in target.dataset)) return;
    const { itemId, effectId } = row.dataset;
    const dragged = itemId
      ? this.document.getEmbeddedDocument("Item", itemId)
      : this.document.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    const dropped = await documentFromDrop(data);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<Document | null> {
    return dropped instanceof ActiveEffect ? this._onDropActiveEffect(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<Document | null> {
    const parent = this.document;
    if (!parent.isOwner || effect.parent === parent) return null;
    const keepId = !parent.effects.has(effect.id);
    return (await ActiveEffect.create(effect.toObject(), { parent, keepId })) ?? null;
  }
}
