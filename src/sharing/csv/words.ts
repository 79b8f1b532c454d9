import { memoize } from "es-toolkit";

/** What is left of a heading or a choice once case, spaces and punctuation stop counting. */
export const squash = (typed: string): string => typed.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, "");

/** `delivery.resistedBy` as `delivery resisted by`. */
export const spaced = (key: string): string =>
  key
    .replaceAll(".", " ")
    .replaceAll(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital}`)
    .toLowerCase();

const bySquash = memoize(
  (options: readonly string[]) => new Map(options.map((option) => [squash(option), option])),
);

/** The option that was meant, however it was spelt. */
export const optionOf = (options: readonly string[], typed: string): string | undefined =>
  bySquash(options).get(squash(typed));
