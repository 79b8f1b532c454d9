import type { Shape } from "../rules/schema/index.ts";
import { t, type Text } from "../rules/text.ts";
import { nestsDeeperThan } from "./html.ts";
import { inField, type Refusal, refusal } from "./problems.ts";

export const LIMITS = {
  bytes: 50_000_000,
  entries: 50_000,
  depth: 64,
  /** Blank ones too: all that a spreadsheet has. */
  rows: 1_048_576,
  /** Characters in a description or a list's cell, and in any other text. */
  prose: 200_000,
  text: 10_000,
  /** Switched on for one GCS trait. */
  modifiers: 200,
};

export const tooLong = (most: number): Text => t("sharing.problem.tooLong", { most });

/** What is said of the first text that is too long, or too deeply nested, to clean and check quickly. */
export function overlong(shape: Shape, value: unknown, field = ""): Text | undefined {
  if (typeof value === "string") {
    const html = shape.kind === "text" && shape.look === "html";
    const most = html ? LIMITS.prose : LIMITS.text;
    if (value.length > most) return inField(field, tooLong(most));
    const deep = html && nestsDeeperThan(LIMITS.depth, value);
    return deep ? inField(field, t("sharing.problem.tooDeep", { most: LIMITS.depth })) : undefined;
  }
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, part] of Object.entries(value)) {
    const inner =
      shape.kind === "list" ? shape.item : shape.kind === "group" ? shape.entries[key] : undefined;
    const found = inner && overlong(inner, part, field || key);
    if (found) return found;
  }
  return undefined;
}

export const tooLarge = (): Refusal => refusal(t("sharing.problem.tooLarge", { most: LIMITS.bytes / 1e6 }));

export const tooMany = (): Refusal => refusal(t("sharing.problem.tooMany", { most: LIMITS.entries }));
