import { globSync, readFileSync } from "node:fs";
import { flattenObject } from "es-toolkit";

/** Every English phrase, by its full key. */
export const PHRASES = Object.assign(
  {},
  ...globSync("lang/en/*.json").map((file) => flattenObject(JSON.parse(readFileSync(file, "utf8")))),
);

/** Throws on a missing phrase or an unfilled name, where Foundry would print them. */
export function english(key, args = {}) {
  const phrase = PHRASES[`TRIWEAVE.${key}`];
  if (phrase === undefined) throw new Error(`No phrase TRIWEAVE.${key}`);
  return phrase.replaceAll(/{(\w+)}/g, (_, name) => {
    if (!(name in args)) throw new Error(`TRIWEAVE.${key} needs {${name}}`);
    return args[name];
  });
}
