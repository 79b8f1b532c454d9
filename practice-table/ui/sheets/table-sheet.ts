import type { RollTable, TableResult } from "../../client/documents/index.ts";
import { h, parseHTML, type Child } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { TextEditor } from "../ux/text-editor.ts";
import type { SheetOptions } from "./document-sheet.ts";
import { PlainSheet } from "./plain-sheet.ts";

const prose = async (html: string) => h("div", {}, parseHTML(await TextEditor.enrichHTML(html)));

async function row({ range: [low, high], name, description }: TableResult): Promise<HTMLElement> {
  const faces = h("td", {}, low === high ? `${low}` : `${low}–${high}`);
  return h("tr", {}, faces, h("td", {}, h("strong", {}, name), await prose(description)));
}

export class RollTableSheet extends PlainSheet<RollTable> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 560 } };

  override async _renderHTML(): Promise<Child[]> {
    const { description, formula, results } = this.document;
    const rows = await Promise.all(results.contents.toSorted((a, b) => a.range[0] - b.range[0]).map(row));
    const head = h("tr", {}, h("th", {}, formula || TEXT.sheets.roll), h("th", {}, TEXT.sheets.result));
    const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
    return [h("div", { class: "pt-prose" }, await prose(description), table)];
  }
}
