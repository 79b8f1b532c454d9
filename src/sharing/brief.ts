import { isPlainObject } from "es-toolkit";
import type { GroupShape, Shape } from "../rules/schema/index.ts";
import { Spell } from "../rules/weaver/spell.ts";
import type { Data, Entry, SharedKind } from "./entry.ts";

export function isDefault(shape: Shape, value: unknown): boolean {
  if (shape.kind === "list") return Array.isArray(value) && value.length === 0;
  if (shape.kind !== "group") return value === shape.initial;
  return (
    isPlainObject(value) && Object.entries(shape.entries).every(([key, part]) => isDefault(part, value[key]))
  );
}

function brief(shape: Shape, value: unknown): unknown {
  if (shape.kind === "list" && Array.isArray(value)) return value.map((item) => brief(shape.item, item));
  return shape.kind === "group" && isPlainObject(value) ? briefGroup(shape, value) : value;
}

function briefGroup({ entries }: GroupShape, value: Data, always?: string): Data {
  const stated = Object.entries(entries).filter(
    ([key, shape]) => key === always || !isDefault(shape, value[key]),
  );
  return Object.fromEntries(stated.map(([key, shape]) => [key, brief(shape, value[key])]));
}

/** What a file states of an entry. A spell always states its profile, or the reader's world would set it. */
export const statedOf = ({ shape }: SharedKind, { type, system }: Entry): Data =>
  briefGroup(shape, system, type === Spell.type ? "profile" : undefined);
