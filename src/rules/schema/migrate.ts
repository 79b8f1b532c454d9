import { isPlainObject } from "es-toolkit";
import type { Shape } from "./shape.ts";

/** The version of stored actors, items and cards. Raise it, and migrate here, when a stored shape changes. */
export const FORMAT = 1;

/**
 * Mends, in place, what would stop a stored document from opening. It also sees partial updates, so
 * it never fills in a field that is absent.
 */
export function migrate(shape: Shape, value: unknown): unknown {
  if (shape.kind === "number" && typeof value === "string") {
    const number = Number.parseFloat(value);
    return Number.isFinite(number) ? number : shape.initial;
  }
  if (shape.kind === "list" && Array.isArray(value)) return value.map((item) => migrate(shape.item, item));
  if (shape.kind === "group" && isPlainObject(value)) {
    for (const [key, entry] of Object.entries(shape.entries))
      if (key in value) value[key] = migrate(entry, value[key]);
  }
  return value;
}
