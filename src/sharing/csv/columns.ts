import { memoize } from "es-toolkit";
import type { GroupShape, Shape } from "../../rules/schema/index.ts";
import { Spell } from "../../rules/weaver/spell.ts";
import { SHARED_KINDS } from "../entry.ts";
import { spaced, squash } from "./words.ts";

/** A field of one type of Item, as a column. A group's fields each get their own. */
export interface Column {
  heading: string;
  path: string;
  shape: Exclude<Shape, GroupShape>;
}

/** Where a field's path is not what a player would call it. */
const HEADINGS: Record<string, string> = {
  "base.name": "advantage",
  "base.flat": "base cost",
  "base.perLevel": "cost per level",
  "base.levels": "levels",
  "delivery.kind": "delivery",
  "delivery.resistedBy": "resisted by",
  "delivery.accuracy": "accuracy",
  "delivery.range": "range",
  "delivery.area": "area",
  "delivery.lasting": "lasting",
};

/** Written for the reader's sake, and never read back: prices are always worked out afresh. */
export const PRICE_HEADINGS = { full: "full price", paid: "points paid", energy: "energy cost" };

const flatten = (shape: Shape, path: string): Column[] =>
  shape.kind === "group"
    ? Object.entries(shape.entries).flatMap(([key, part]) => flatten(part, path ? `${path}.${key}` : key))
    : [{ heading: HEADINGS[path] ?? spaced(path), path, shape }];

export const columnsOf = memoize((type: string): Column[] => {
  const shared = SHARED_KINDS.get(type);
  return shared ? flatten(shared.shape, "") : [];
});

/** A type's columns by their squashed heading. The path will do too, and a list's heading in the singular. */
export const columnsByHeading = memoize(
  (type: string) =>
    new Map([
      ...columnsOf(type).flatMap((column) =>
        column.shape.kind === "list" ? [[squash(column.heading).replace(/s$/, ""), column] as const] : [],
      ),
      ...columnsOf(type).map((column) => [squash(column.path), column] as const),
      ...columnsOf(type).map((column) => [squash(column.heading), column] as const),
    ]),
);

/** What follows from a spell's Aspects and cost, which every row gives. */
const IMPLIED = ["discipline", "profile", "base.flat", "base.perLevel", "base.levels"];

/** The paths that a sheet with these squashed headings speaks for. A group with all its columns is one path. */
export function pathsUnder(headings: Iterable<string>, type: string): string[] {
  const stated = new Set([
    ...Array.from(headings, (heading) => columnsByHeading(type).get(heading)?.path),
    ...(type === Spell.type ? IMPLIED : []),
  ]);
  const paths = columnsOf(type).map(({ path }) => path);
  return [...Map.groupBy(paths, (path) => path.replace(/\..*/, ""))].flatMap(([key, parts]) =>
    parts.every((part) => stated.has(part)) ? [key] : parts.filter((part) => stated.has(part)),
  );
}
