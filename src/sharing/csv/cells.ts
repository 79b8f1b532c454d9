import { unescape } from "es-toolkit";
import { cleanHtml, isMarkup, paragraphs } from "../html.ts";
import { LIMITS, tooLong } from "../limits.ts";
import type { Column } from "./columns.ts";
import { readList, writeList } from "./lists.ts";
import { readScalar, Unreadable, writeScalar } from "./scalars.ts";

/** Spreadsheets run a cell that starts with one of these, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** What one saves in place of words that it took for a formula, such as `-2 to hit`. */
const ERROR = /^'*(?:#(?:NAME\?|(?:REF|VALUE|NUM|NULL|ERROR|DIV\/0)!|N\/A)|Err:5\d\d)$/;

const needsMark = (cell: string) => FORMULA.test(cell) || ERROR.test(cell);

export const isMangled = (cell: string): boolean => !cell.startsWith("'") && ERROR.test(cell);

export const defused = (cell: string): string =>
  needsMark(cell) && !/^-[\d.]+$/.test(cell) ? `'${cell}` : cell;

export const asTyped = (cell: string): string =>
  cell.startsWith("'") && needsMark(cell) ? cell.slice(1) : cell;

/** An empty cell is the default, so `""` stands for no text at all. */
const QUOTES = /^(?:"")+$/;

const htmlOf = (cell: string) => (isMarkup(cell) ? cell : paragraphs(cell));

/** The value of a cell that is not empty, or an `Unreadable`. */
export function readCell({ shape }: Column, cell: string): unknown {
  if (cell.length > LIMITS.prose) return new Unreadable(tooLong(LIMITS.prose));
  if (shape.kind === "list") return readList(shape.item, cell);
  if (shape.kind !== "text") return readScalar(shape, cell);
  if (shape.look === "html") return htmlOf(cell);
  return QUOTES.test(cell) ? cell.slice(2) : cell;
}

export function writeCell({ shape }: Column, value: unknown): string {
  if (shape.kind === "list") return writeList(shape.item, value);
  const written = writeScalar(shape, value);
  if (shape.kind !== "text") return written;
  if (shape.look !== "html") return written === "" || QUOTES.test(written) ? `""${written}` : written;
  const plain = unescape(
    written
      .replaceAll("</p><p>", "\n")
      .replace(/^<p>/, "")
      .replace(/<\/p>$/, ""),
  ).trim();
  return cleanHtml(htmlOf(plain)) === written ? plain : written;
}
