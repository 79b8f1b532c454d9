/** Turns the `system` that an author wrote into complete, valid data for its kind. */
import { marked } from "marked";
import { htmlPaths } from "../../src/rules/schema/index.ts";
import type { ItemKind, Kind } from "../../src/rules/model/kinds.ts";
import { isRecord } from "../records.ts";
import { parse } from "./authoring.ts";

export const toHtml = (markdown: string): string => marked.parse(markdown, { async: false }).trim();

/** Renders the Markdown at a path in place. `*` stands for every key or index. */
function renderAt(data: unknown, [step, ...rest]: string[]): void {
  if (!isRecord(data) || step === undefined) return;
  for (const key of step === "*" ? Object.keys(data) : [step]) {
    const value = data[key];
    if (rest.length > 0) renderAt(value, rest);
    else if (typeof value === "string") data[key] = toHtml(value);
  }
}

export function kindOf<K extends Kind>(kinds: readonly K[], type: string): K {
  const kind = kinds.find((known) => known.type === type);
  if (!kind) throw new Error(`unknown type "${type}": use ${kinds.map((known) => known.type).join(", ")}`);
  return kind;
}

export function compileSystem(kind: Pick<ItemKind, "schema" | "problems">, authored: object): unknown {
  const written = structuredClone(authored);
  for (const path of htmlPaths(kind.schema)) renderAt(written, path.split("."));
  const system = parse(kind.schema, written, "system");
  const problems = kind.problems?.(system) ?? [];
  if (problems.length > 0) throw new Error(`cannot work as written: ${JSON.stringify(problems)}`);
  return system;
}
