import Papa from "papaparse";
import { t, type Text } from "../../rules/text.ts";
import { LIMITS, tooMany } from "../limits.ts";
import { refusal } from "../problems.ts";
import { squash } from "./words.ts";

export interface TableRow {
  where: Text;
  cells: string[];
}

const rowAt = (row: number) => t("sharing.where.row", { row });

/** How much may stand above the headings, in lines and in characters. */
const PREAMBLE = { lines: 30, length: 100_000 };

/** A title row would mislead the parser's guess at the delimiter, so it is shown the headings alone. */
function delimiterOf(text: string, isHeading: (cells: string[]) => boolean): string {
  for (const line of text.slice(0, PREAMBLE.length).split("\n", PREAMBLE.lines)) {
    const { data, meta } = Papa.parse<string[]>(line.trim());
    if (isHeading(data[0] ?? [])) return meta.delimiter;
  }
  throw refusal(t("sharing.problem.noHeadings"));
}

/** The rows under the headings, without the blank ones, and numbered as a spreadsheet numbers them. */
export function tableIn(typed: string) {
  const text = typed.replaceAll(/\r\n?/g, "\n");
  const isHeading = (cells: string[]) => cells.length > 1 && cells.some((cell) => squash(cell) === "name");
  const above: string[][] = [];
  const rows: TableRow[] = [];
  let row = 0;
  Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text, isHeading),
    newline: "\n",
    // The fast path splits the whole text into lines before it can be stopped.
    fastMode: false,
    step({ data, errors }) {
      const where = rowAt(++row);
      if (row > LIMITS.rows) throw refusal(t("sharing.problem.tooManyRows", { most: LIMITS.rows }));
      if (errors.some(({ code }) => code === "MissingQuotes"))
        throw refusal(t("sharing.problem.openQuote"), where);
      if (errors.length > 0) throw refusal(t("sharing.problem.strayQuote"), where);
      const cells = data.map((cell) => cell.trim());
      if (!cells.some(Boolean)) return;
      if (rows.length > 0 || isHeading(cells)) rows.push({ where, cells });
      else above.push(cells.filter(Boolean));
      if (rows.length > LIMITS.entries + 1) throw tooMany();
    },
  });
  const [headings, ...body] = rows;
  if (!headings) throw refusal(t("sharing.problem.noHeadings"));
  const last = body.at(-1);
  // Spreadsheets fill each row and end each line, so a short last row without its line end was cut off.
  const cutOff = last && !text.endsWith("\n") && last.cells.length < headings.cells.length;
  if (cutOff && body.slice(0, -1).every(({ cells }) => cells.length === headings.cells.length))
    throw refusal(t("sharing.problem.shortRow"), last.where);
  // A title stands alone in its row, and is neither a comment nor Excel's note of the delimiter.
  const title = above.find((cells) => cells.length === 1 && !/^(?:#|sep=)/.test(cells.join()))?.join();
  return { title, headings, body };
}
