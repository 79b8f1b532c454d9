import * as v from "valibot";
import { t, type Text } from "../rules/text.ts";

/** Something said about one place in a file: a row, a path, or the file itself. */
export interface Remark {
  where: Text;
  message: Text;
}

const WHOLE_FILE = t("sharing.where.file");

/** Thrown by a reader when no part of the file can be trusted. `read` turns it into a problem. */
export class Refusal extends Error {
  readonly problems: Remark[];

  constructor(...problems: Remark[]) {
    super("The file was refused");
    this.problems = problems;
  }
}

export const refusal = (message: Text, where = WHOLE_FILE): Refusal => new Refusal({ where, message });

export const unreadable = (): Refusal => refusal(t("sharing.problem.unreadable"));

const SHOWN = 60;

/** Enough of a value to find it by. */
export const excerpt = (text: string, most = SHOWN): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

function causeOf({ type, expected, received, requirement }: v.BaseIssue<unknown>): Text {
  const found = excerpt(received);
  if (expected === "never") return t("sharing.problem.unknownField");
  if (received === "undefined" || type === "non_empty") return t("sharing.problem.missing");
  if (type === "min_value") return t("sharing.problem.tooLow", { found, least: String(requirement) });
  if (type === "max_value") return t("sharing.problem.tooHigh", { found, most: String(requirement) });
  if (type === "max_length") return t("sharing.problem.tooLong", { most: String(requirement) });
  if (type === "integer") return t("sharing.problem.notWhole", { found });
  return t("sharing.problem.expected", { found, expected: expected ?? type });
}

/** A schema's complaint, led by the field that it is about. */
export function explain(issue: v.BaseIssue<unknown>): Text {
  const field = v.getDotPath(issue);
  return field ? inField(excerpt(field), causeOf(issue)) : causeOf(issue);
}

export const inField = (field: string, cause: Text): Text => t("sharing.problem.inField", { field, cause });

/** The data, if it fits. Otherwise the file is refused at the first path that does not. */
export function demand<S extends v.GenericSchema>(schema: S, data: unknown, at?: string): v.InferOutput<S> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw refusal(causeOf(issue), [at, v.getDotPath(issue)].filter(Boolean).join(".") || WHOLE_FILE);
}

/** A row or path, with the name of what is there. */
export const placeOf = (place: Text, name: string): Text =>
  name ? t("sharing.where.named", { place, name: excerpt(name) }) : place;
