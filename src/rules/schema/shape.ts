import type * as v from "valibot";

/** What a stored field is, in the terms that Foundry's fields, the forms and the importer all need. */
export type Shape =
  | NumberShape
  | { kind: "text"; initial: string; look: "line" | "lines" | "html" }
  | { kind: "flag"; initial: boolean }
  | { kind: "choice"; initial: string; options: readonly string[]; labels: string }
  | { kind: "list"; item: Shape }
  | GroupShape;

export interface NumberShape {
  kind: "number";
  initial: number | null;
  integer: boolean;
  nullable: boolean;
  min?: number;
  max?: number;
  /** Stored as pips, typed and shown as `4D+2`. */
  dieCode?: boolean;
}

export interface GroupShape {
  kind: "group";
  entries: Record<string, Shape>;
}

const shapes = new WeakMap<v.GenericSchema, Shape>();

export function shaped<S extends v.GenericSchema>(schema: S, shape: Shape): S {
  shapes.set(schema, shape);
  return schema;
}

export function shapeOf(schema: v.GenericSchema): Shape {
  const shape = shapes.get(schema);
  if (!shape) throw new Error(`A "${schema.type}" schema cannot be stored: use the builders in rules/schema`);
  return shape;
}

export function entriesOf(schema: v.GenericSchema): Record<string, Shape> {
  const shape = shapeOf(schema);
  if (shape.kind !== "group") throw new Error(`Expected a group of fields, not a ${shape.kind}`);
  return shape.entries;
}

/** The value of a field that nobody has filled in. */
export function initialOf(shape: Shape): unknown {
  if (shape.kind === "list") return [];
  if (shape.kind !== "group") return shape.initial;
  return Object.fromEntries(Object.entries(shape.entries).map(([key, entry]) => [key, initialOf(entry)]));
}

/** The shape at a dotted path, in which any key steps into a list. */
export function shapeAt(shape: Shape, path: string): Shape | undefined {
  let found: Shape | undefined = shape;
  for (const key of path.split(".")) {
    found = found?.kind === "list" ? found.item : found?.kind === "group" ? found.entries[key] : undefined;
  }
  return found;
}

/** The paths that hold HTML, which the manifest must list for the server to clean them. */
export function htmlPaths(schema: v.GenericSchema): string[] {
  const walk = (shape: Shape, path: string[]): string[] => {
    if (shape.kind === "list") return walk(shape.item, [...path, "*"]);
    if (shape.kind === "group")
      return Object.entries(shape.entries).flatMap(([key, entry]) => walk(entry, [...path, key]));
    return shape.kind === "text" && shape.look === "html" ? [path.join(".")] : [];
  };
  return walk(shapeOf(schema), []);
}
