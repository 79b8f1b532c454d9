import { type Document, JournalEntryPage } from "../../client/documents/index.ts";
import { TEXT } from "../strings.ts";
import type { ApplicationV2 } from "../api/application.ts";
import { DocumentSheetV2, type SheetOptions } from "./document-sheet.ts";

type SheetClass = new (options: SheetOptions) => ApplicationV2;

interface Registration {
  documentName: string;
  sheetClass: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

const registered: Registration[] = [];
const sheets = new WeakMap<Document, ApplicationV2>();

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheetClass: SheetClass,
    options: Pick<Registration, "types" | "makeDefault"> = {},
  ): void {
    if (!(sheetClass.prototype instanceof DocumentSheetV2))
      throw new Error(`${sheetClass.name} is not a DocumentSheetV2.`);
    registered.push({ ...options, documentName, sheetClass });
  },
};

/** One sheet for each document. Core has no fallback for actors and items, so an unregistered type has none. */
export function sheetFor(document: Document): ApplicationV2 | null {
  const fitting = registered.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(String(document._source.type)) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  return chosen ? sheets.getOrInsertComputed(document, () => new chosen.sheetClass({ document })) : null;
}

export async function openSheet(document: Document | null | undefined): Promise<void> {
  if (!document) return;
  const page = document instanceof JournalEntryPage ? document : undefined;
  const sheet = sheetFor(page?.parent ?? document);
  if (!sheet) throw new Error(TEXT.sheets.none(document.documentName));
  await sheet.render({ force: true, ...(page && { pageId: page.id }) });
}
