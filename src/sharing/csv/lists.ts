/**
 * A list in one cell: `;` parts its items, `, key=value` adds to an item, `[…]` nests, and a value that
 * holds any of those goes in double quotes, as in JSON.
 */
import { isEqual, isPlainObject } from "es-toolkit";
import * as v from "valibot";
import { type GroupShape, initialOf, type Shape } from "../../rules/schema/index.ts";
import { listOf, t } from "../../rules/text.ts";
import type { Data } from "../entry.ts";
import { excerpt, inField } from "../problems.ts";
import { readScalar, Unreadable, writeScalar } from "./scalars.ts";
import { shortFormOf, takesCommas } from "./short-forms.ts";
import { spaced, squash } from "./words.ts";

const Quoted = v.pipe(v.string(), v.parseJson(), v.string());

/** A quoted value, a number with a decimal comma, or a mark that may part or nest. */
const TOKENS = /(?<=(?:^|[=;,[\n]) ?)"(?:[^"\\]|\\.)*"?|= ?\d+,\d|[[\];,\n]/g;

/** Splits at `separators`, except within brackets, or within quotes that open a value. */
function split(text: string, separators: string): string[] {
  const parts: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (token === "[") depth++;
    else if (token === "]") depth = Math.max(0, depth - 1);
    else if (depth === 0 && token.length === 1 && separators.includes(token)) {
      parts.push(text.slice(start, index));
      start = index + 1;
    }
  }
  // An open bracket would swallow the items after it.
  return depth > 0 ? text.split(new RegExp(`[${separators}]`)) : [...parts, text.slice(start)];
}

function readValue(shape: Shape, typed: string): unknown {
  if (shape.kind === "list") return readList(shape.item, typed.replace(/^\[(.*)\]$/s, "$1"));
  if (shape.kind === "group") return readGroup(shape, typed.replace(/^\[(.*)\]$/s, "$1"));
  const quoted = typed.startsWith('"') ? v.safeParse(Quoted, typed) : undefined;
  return readScalar(shape, quoted?.success ? quoted.output : typed);
}

/** The words before any `key=value`: a short form if the group has one, or else its first field. */
function readHead(shape: GroupShape, words: string): Data | Unreadable {
  if (!words) return {};
  const form = shortFormOf(shape);
  if (form) {
    const { example } = form;
    const read = form.read(words.replaceAll(/\s+/g, " "));
    return read ?? new Unreadable(t("sharing.problem.notForm", { found: excerpt(words), example }));
  }
  const [key = "", first] = Object.entries(shape.entries)[0] ?? [];
  const value = first && readValue(first, words);
  return value instanceof Unreadable ? value : { [key]: value };
}

function readGroup(shape: GroupShape, typed: string): Data | Unreadable {
  const head: string[] = [];
  const stated: Data = {};
  for (const part of split(typed, ",")) {
    const [, word, said = ""] = /^([a-z ]{1,40})=(.*)$/is.exec(part.trim()) ?? [];
    const fields = word ? Object.entries(shape.entries) : [];
    const field = word && fields.find(([key]) => squash(key) === squash(word));
    if (field) {
      const value = readValue(field[1], said.trim());
      if (value instanceof Unreadable) return new Unreadable(inField(spaced(field[0]), value.cause));
      stated[field[0]] = value;
    } else if (word && head.length > 0) {
      const options = listOf(fields.map(([key]) => spaced(key)));
      return new Unreadable(t("sharing.problem.notOption", { found: word, options }));
    } else head.push(part);
  }
  const read = readHead(shape, head.join(",").trim());
  return read instanceof Unreadable ? read : { ...read, ...stated };
}

export function readList(item: Shape, cell: string): unknown[] | Unreadable {
  const items = split(cell, takesCommas(item) && !cell.includes("=") ? ";\n," : ";\n")
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => (item.kind === "group" ? readGroup(item, part) : readValue(item, part)));
  return items.find((read) => read instanceof Unreadable) ?? items;
}

function writeValue(shape: Shape, value: unknown): string {
  if (shape.kind === "list") return `[${writeList(shape.item, value)}]`;
  if (shape.kind === "group") return `[${writeGroup(shape, value, false)}]`;
  const written = writeScalar(shape, value);
  return written === "" || /[;,=[\]"\p{Cc}]/u.test(written) ? JSON.stringify(written) : written;
}

/** The head, if it is safe among its neighbours and reads back, and what it says. */
function headOf(shape: GroupShape, value: Data): { words: string; says: Data } {
  const [key = "", first] = Object.entries(shape.entries)[0] ?? [];
  const words = (shortFormOf(shape)?.write(value) ?? (first ? writeValue(first, value[key]) : "")).trim();
  const unsafe = /[;[\]"\p{Cc}]|(?:^|,)[a-z\s]*=/iu.test(words.replace(/ \[[\p{L} ]+\]$/u, ""));
  const says = unsafe ? undefined : readGroup(shape, words);
  return says && !(says instanceof Unreadable) ? { words, says } : { words: "", says: {} };
}

function writeGroup(shape: GroupShape, value: unknown, withHead: boolean): string {
  if (!isPlainObject(value)) return "";
  const { words, says } = withHead ? headOf(shape, value) : { words: "", says: {} };
  const rest = Object.entries(shape.entries)
    // An item is never left empty, or it would not be seen.
    .filter(
      ([key, part], index) =>
        (withHead && !words && !index) || !isEqual(value[key], says[key] ?? initialOf(part)),
    )
    .map(([key, part]) => `${spaced(key)}=${writeValue(part, value[key])}`);
  return [words, ...rest].filter(Boolean).join(", ");
}

export function writeList(item: Shape, list: unknown): string {
  if (!Array.isArray(list)) return "";
  return list
    .map((value) => (item.kind === "group" ? writeGroup(item, value, true) : writeValue(item, value)))
    .join("; ");
}
