import type * as v from "valibot";
import { paragraphs } from "../html.ts";
import { LIMITS, tooMany } from "../limits.ts";
import { demand } from "../problems.ts";
import type { Row } from "./format.ts";

/** A row that is not a container, with the containers around it, outermost first. */
export interface Leaf<R> {
  row: R;
  path: string;
  within: { row: R; path: string }[];
}

/** An empty container has no `children`. Its id starts with a capital, or in older files its type says so. */
const isContainer = ({ children, id, type }: Row) =>
  children !== undefined || type.endsWith("_container") || /^[A-Z][\w-]{16}$/.test(id);

export function leavesOf<R extends Row>(
  schema: v.GenericSchema<unknown, R>,
  rows: unknown[],
  at: string,
): Leaf<R>[] {
  const leaves: Leaf<R>[] = [];
  function visit(siblings: unknown[], parent: string, within: Leaf<R>["within"]) {
    for (const [index, sibling] of siblings.entries()) {
      const path = `${parent}.${index}`;
      const row = demand(schema, sibling, path);
      if (isContainer(row)) visit(row.children ?? [], `${path}.children`, [...within, { row, path }]);
      else if (leaves.push({ row, path, within }) > LIMITS.entries) throw tooMany();
    }
  }
  visit(rows, at, []);
  return leaves;
}

/** `@Element@` stands for what the player chose. */
export const filled = (text: string, { replacements }: Row): string =>
  text.replaceAll(
    /@([^@\n]+)@/g,
    (whole, key: string) => (Object.hasOwn(replacements, key) && replacements[key]) || whole,
  );

export const notesOf = (row: Row): string => filled(`${row.local_notes}\n${row.notes}`, row).trim();

/** A power is often the only trait in a container, which then holds its name and its notes. */
export function wrapperOf({ within }: Leaf<Row>): string[] {
  const row = within.at(-1)?.row;
  return row?.children?.length === 1 ? [filled(row.name, row), notesOf(row), row.reference] : [];
}

/** GCS's notes are text, which may hold scripts of its own: they are shown, and never run. */
export const describe = (row: Row, ...more: string[]): string =>
  paragraphs(filled([row.local_notes, row.notes, row.userdesc, ...more, row.reference].join("\n"), row));
