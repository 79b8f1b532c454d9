import get from "es-toolkit/compat/get";
import Papa from "papaparse";
import { type EnergyBasis, priceOf } from "../../rules/weaver/price.ts";
import { Spell } from "../../rules/weaver/spell.ts";
import { statedOf } from "../brief.ts";
import { type Entry, type Grimoire, SHARED_KINDS, type SharedKind } from "../entry.ts";
import { defused, writeCell } from "./cells.ts";
import { columnsOf, PRICE_HEADINGS } from "./columns.ts";

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = "\uFEFF";

function rowOf(shared: SharedKind, entry: Entry, energyBasis?: EnergyBasis): Map<string, string> {
  const row = new Map([["name", entry.name]]).set("type", entry.type);
  if (entry.img !== shared.kind.icon) row.set("image", entry.img);
  const stated = statedOf(shared, entry);
  for (const column of columnsOf(entry.type)) {
    if (get(stated, column.path) === undefined) continue;
    row.set(column.heading, writeCell(column, get(entry.system, column.path)));
  }
  if (!Spell.is(entry)) return row;
  const { full, paid, energy } = priceOf(entry.system, energyBasis);
  return row
    .set(PRICE_HEADINGS.full, String(full))
    .set(PRICE_HEADINGS.paid, String(paid))
    .set(PRICE_HEADINGS.energy, String(energy));
}

/** A row for each entry. Each field has a column even if it is empty, or an import would not clear it. */
export function toCsv(
  { entries }: Pick<Grimoire, "entries">,
  { energyBasis, delimiter = "," }: { energyBasis?: EnergyBasis; delimiter?: string } = {},
): string {
  const rows = entries.flatMap((entry) => {
    const shared = SHARED_KINDS.get(entry.type);
    return shared ? [rowOf(shared, entry, energyBasis)] : [];
  });
  const fields = [...SHARED_KINDS.keys()]
    .filter((type) => rows.some((row) => row.get("type") === type))
    .flatMap((type) => columnsOf(type).map(({ heading }) => heading))
    .filter((heading) => heading !== "description");
  const used = (...optional: string[]) => optional.filter((heading) => rows.some((row) => row.has(heading)));
  const prices = used(...Object.values(PRICE_HEADINGS));
  const headings = ["name", "type", ...new Set(fields), ...prices, "description", ...used("image")];
  const table = [headings, ...rows.map((row) => headings.map((heading) => defused(row.get(heading) ?? "")))];
  // A spreadsheet that splits at semicolons or tabs must not find a formula after one.
  const quotes = (cell: string) => /[;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { delimiter, quotes })}\r\n`;
}
