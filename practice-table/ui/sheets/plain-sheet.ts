import type { Document } from "../../client/documents/index.ts";
import { present, type Child } from "../dom.ts";
import { DocumentSheetV2, type SheetOptions } from "./document-sheet.ts";

/** A sheet of the table's own, built from elements and not from a template. */
export class PlainSheet<Shown extends Document> extends DocumentSheetV2<Shown> {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["pt-window"], window: { resizable: true } };

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    content.replaceChildren(...present(children));
  }
}
