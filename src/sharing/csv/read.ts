import { memoize } from "es-toolkit";
import set from "es-toolkit/compat/set";
import { t, type Text } from "../../rules/text.ts";
import { Spell } from "../../rules/weaver/spell.ts";
import { unknownType } from "../accept.ts";
import { SHARED_KINDS } from "../entry.ts";
import { excerpt, inField, refusal } from "../problems.ts";
import type { Draft, Drafts } from "../reading.ts";
import { asTyped, isMangled, readCell } from "./cells.ts";
import { columnsByHeading, pathsUnder, PRICE_HEADINGS } from "./columns.ts";
import { Unreadable } from "./scalars.ts";
import { tableIn, type TableRow } from "./table.ts";
import { optionOf, squash } from "./words.ts";

const TYPES = [...SHARED_KINDS.keys()];
const COMMON = ["name", "type", "image", ...Object.values(PRICE_HEADINGS).map(squash)];

const isField = (key: string) => TYPES.some((type) => columnsByHeading(type).has(key));

/** The same for two headings of one field, such as `aspect` and `aspects`. */
const meaningOf = (key: string) =>
  isField(key) ? TYPES.map((type) => columnsByHeading(type).get(key)?.path).join() : key;

function draftOf({ where, cells }: TableRow, headings: string[], keys: string[], fields: Set<string>): Draft {
  const cellAt = (key: string) => asTyped(cells[keys.indexOf(key)] ?? "");
  const typed = cellAt("type") || Spell.type;
  const type = optionOf(TYPES, typed);
  const draft = { where, name: cellAt("name"), type: type ?? typed, img: cellAt("image"), system: {} };
  if (!type) return { ...draft, reasons: [unknownType(typed)] };

  const reasons: Text[] = [];
  for (const [index, cell] of cells.entries()) {
    const key = keys[index];
    if (cell && !key) return { ...draft, reasons: [t("sharing.problem.noColumn", { found: excerpt(cell) })] };
    if (key && (key === "name" || fields.has(key)) && isMangled(cell)) {
      reasons.push(inField(headings[index] ?? key, t("sharing.problem.mangled", { found: cell })));
      continue;
    }
    if (!cell || !key || !fields.has(key)) continue;
    const column = columnsByHeading(type).get(key);
    const value = column
      ? readCell(column, asTyped(cell))
      : new Unreadable(t("sharing.problem.notOfType", { type }));
    if (value instanceof Unreadable) reasons.push(inField(headings[index] ?? key, value.cause));
    else if (column) set(draft.system, column.path, value);
  }
  return { ...draft, reasons };
}

export function readCsv(text: string): Drafts {
  const { title, headings, body } = tableIn(text);
  const { where, cells } = headings;
  // Spreadsheets and data frames may number the rows in a first column that has no heading.
  const keys = cells.map((cell, index) => squash(cell) || (index === 0 || cell ? `#${index}` : ""));
  const fields = new Set(keys.filter(isField));
  const known = (key: string) => fields.has(key) || COMMON.includes(key);
  if (fields.size === 0 && !keys.includes("type")) throw refusal(t("sharing.problem.noHeadings"), where);
  const meanings = keys.map(meaningOf);
  const twice = keys.findIndex((key, index) => known(key) && meanings.indexOf(meaningOf(key)) < index);
  if (twice >= 0) throw refusal(t("sharing.problem.columnTwice", { column: cells[twice] ?? "" }), where);

  const notes = cells
    .filter((cell) => cell && !known(squash(cell)))
    .map((cell) => ({ where, message: t("sharing.note.unknownColumn", { column: excerpt(cell) }) }));
  // Tables that were joined end to end repeat their headings.
  const rows = body.filter((row) => !cells.every((cell, index) => cell === row.cells[index]));
  const unheaded = cells[0] ? undefined : rows.find((row) => /\D/.test(row.cells[0] ?? ""))?.cells[0];
  if (unheaded) notes.push({ where, message: t("sharing.note.noHeading", { found: excerpt(unheaded) }) });
  const stated = memoize((type: string) => pathsUnder(fields, type));
  const drafts = rows.values().map((row) => {
    const draft = draftOf(row, cells, keys, fields);
    return { ...draft, paths: stated(draft.type) };
  });
  return { title, count: rows.length, drafts, notes };
}
