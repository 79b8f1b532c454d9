import { phrase, type Reader } from "../rules/phrasing.ts";
import { t, type Text } from "../rules/text.ts";
import type { Remark } from "../sharing/index.ts";
import { SHIPPED } from "./shipped.ts";

const ENGLISH: Reader = {
  language: "en",
  phrase: (key, args = {}) =>
    (SHIPPED.phrases[`TRIWEAVE.${key}`] ?? key).replaceAll(
      /{(\w+)}/g,
      (whole, name: string) => args[name] ?? whole,
    ),
  nameOf: (actor) => actor,
  mayKnow: () => true,
};

export const say = (text: Text): string => phrase(text, ENGLISH);

export const typeName = (type: string): string =>
  SHIPPED.phrases[`TYPES.Item.${type}`] ?? SHIPPED.phrases[`TYPES.Actor.${type}`] ?? type;

/** A file's words must not be able to move the cursor or retitle the terminal. */
const shown = (lines: Text[]) =>
  lines.map((line) => `${say(line).replaceAll(/[^\P{Cc}\n]/gu, "\uFFFD")}\n`).join("");

export const printAll = (lines: Text[]): void => void process.stdout.write(shown(lines));
export const complainAll = (lines: Text[]): void => void process.stderr.write(shown(lines));

export const print = (...lines: Text[]): void => printAll(lines);
export const complain = (...lines: Text[]): void => complainAll(lines);

export const problemLines = (problems: Remark[]): Text[] =>
  problems.map((remark) => t("cli.problem", { ...remark }));
export const noteLines = (notes: Remark[]): Text[] => notes.map((remark) => t("cli.note", { ...remark }));
