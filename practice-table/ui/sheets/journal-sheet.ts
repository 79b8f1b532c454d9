import type { JournalEntry, JournalEntryPage } from "../../client/documents/index.ts";
import type { Context, RenderOptions } from "../api/options.ts";
import { button } from "../chrome/controls.ts";
import { h, parseHTML, type Child } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { TextEditor } from "../ux/text-editor.ts";
import type { SheetOptions } from "./document-sheet.ts";
import { PlainSheet } from "./plain-sheet.ts";

async function article({ id, name, title, text, isOwner }: JournalEntryPage): Promise<HTMLElement> {
  const content = parseHTML(await TextEditor.enrichHTML(text.content, { secrets: isOwner }));
  return h(
    "article",
    { class: "journal-entry-page", "data-page-id": id },
    title.show && h("h2", {}, name),
    content,
  );
}

export class JournalEntrySheet extends PlainSheet<JournalEntry> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 820, height: 640 } };

  override async _renderHTML(): Promise<Child[]> {
    const pages = this.document.pages.filter((page) => page.visible).toSorted((a, b) => a.sort - b.sort);
    const links = pages.map(({ id, name }) => button({ class: "pt-quiet" }, () => this.goToPage(id), name));
    const contents = h("nav", { "aria-label": TEXT.sheets.contents }, ...links);
    const prose = h("div", { class: "pt-prose", tabindex: 0 }, ...(await Promise.all(pages.map(article))));
    return [h("div", { class: "pt-journal" }, contents, prose)];
  }

  /** As in core, the sheet is a form, and a reader who cannot edit it finds the buttons in its pages disabled. */
  override async _onRender(_context: Context, { pageId }: RenderOptions): Promise<void> {
    for (const control of this.element?.querySelectorAll("article button") ?? [])
      control.toggleAttribute("disabled", !this.isEditable);
    if (pageId) this.goToPage(pageId);
  }

  goToPage(pageId: string): void {
    this.element?.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView({ block: "start" });
  }
}
