import { isPlainObject, omit } from "es-toolkit";
import * as v from "valibot";
import type { ItemKind, Kind } from "../rules/model/kinds.ts";
import { nameKey } from "../rules/names.ts";
import { ITEM_KINDS } from "../rules/registry.ts";
import { entriesOf, type GroupShape, type Shape, shapeOf } from "../rules/schema/index.ts";
import type { Text } from "../rules/text.ts";
import { cleanHtml } from "./html.ts";
import { explain } from "./problems.ts";

export type Data = Record<string, unknown>;

/** An Item or Actor as Foundry stores it: what `toObject()` gives. */
export interface Source {
  name: string;
  type: string;
  img?: string | null;
  system: unknown;
}

/** An Item that is valid, clean and complete. Its `name`, `type`, `img` and `system` create it. */
export interface Entry extends Source {
  img: string;
  system: Data;
  /** The paths in `system` that its file speaks for. A refresh leaves the others alone. */
  carries: readonly string[];
  /** What GCS charges for the trait that it was made from. */
  points?: number;
}

export interface ActorEntry extends Entry {
  items: Entry[];
}

export interface Credits {
  title: string;
  author: string;
  licence: string;
}

export interface Grimoire extends Credits {
  entries: Entry[];
}

/** A kind of Item, with the part of its shape that files carry. */
export interface SharedKind {
  kind: ItemKind;
  shape: GroupShape;
  keys: string[];
}

export const SHARED_KINDS: ReadonlyMap<string, SharedKind> = new Map(
  ITEM_KINDS.filter(({ shareable }) => shareable).map((kind) => {
    const entries = omit(entriesOf(kind.schema), ["format", ...(kind.personal ?? [])]);
    return [kind.type, { kind, shape: { kind: "group", entries }, keys: Object.keys(entries) }];
  }),
);

/** Documents refer to each other by name, so a name is also what makes two entries the same one. */
export const identityOf = ({ type, name }: { type: string; name: string }): string =>
  `${type}/${nameKey(tidyName(name))}`;

const tidy = (text: string): string =>
  (text.includes("\r") ? text.replaceAll(/\r\n?/g, "\n") : text).trim().normalize();

/** One line with plain spaces, whatever page or program it was copied from. */
export const tidyName = (name: string): string => tidy(name.replaceAll(/[\s\p{Cc}]+/gu, " "));

function cleaned(shape: Shape, value: unknown): unknown {
  if (shape.kind === "text" && typeof value === "string")
    return shape.look === "html" ? cleanHtml(tidy(value)) : tidy(value);
  if (shape.kind === "list" && Array.isArray(value)) return value.map((item) => cleaned(shape.item, item));
  if (shape.kind === "group" && isPlainObject(value)) return cleanedGroup(shape.entries, value);
  // Negative zero would compare as a change.
  return value === 0 ? 0 : value;
}

function cleanedGroup(entries: Record<string, Shape>, value: Data): Data {
  for (const key in entries) {
    const shape = entries[key];
    if (shape) value[key] = cleaned(shape, value[key]);
  }
  return value;
}

const MOST_REASONS = 10;

/** A fresh copy of `system` with its defaults filled in and its HTML cleaned, or what is wrong with it. */
export function validated({ schema }: Kind, system: unknown): { system: Data } | { reasons: Text[] } {
  const result = v.safeParse(schema, system);
  if (!result.success) return { reasons: result.issues.slice(0, MOST_REASONS).map(explain) };
  const clean = cleaned(shapeOf(schema), result.output);
  return { system: isPlainObject(clean) ? clean : {} };
}

/** `system` without what belongs to one character's copy. */
export const sharedPart = ({ kind }: SharedKind, system: Data): Data =>
  omit(system, ["format", ...(kind.personal ?? [])]);
