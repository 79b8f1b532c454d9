import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { flattenObject, isPlainObject } from "es-toolkit";
import { load } from "js-yaml";
import { Faults } from "../faults.ts";
import { listFiles } from "../files.ts";

export interface Translations {
  [key: string]: string | Translations;
}

const languageFiles = (root: string) =>
  Map.groupBy(listFiles(join(root, "lang"), "*/*.json"), (path) => posix.dirname(path));

export const languageCodes = (root: string): string[] => languageFiles(root).keys().toArray();

/** Foundry expands dotted keys, so `{"a.b": …}` and `{"a": {"b": …}}` are one key. */
function define(tree: Translations, key: string, text: string): boolean {
  const [head = "", ...rest] = key.split(".");
  const taken = Object.hasOwn(tree, head);
  if (rest.length === 0) {
    if (!taken) tree[head] = text;
    return !taken;
  }
  if (!taken) tree[head] = {};
  const branch = tree[head];
  return typeof branch === "object" && define(branch, rest.join("."), text);
}

/** Each language's files as one nested object. Throws if a key is defined twice. */
export function mergeLanguages(root: string): Map<string, Translations> {
  const faults = new Faults();
  const languages = new Map<string, Translations>();
  for (const [code, files] of languageFiles(root)) {
    const merged: Translations = {};
    const homes = new Map<string, string>();
    for (const path of files.map((file) => `lang/${file}`)) {
      faults.check(path, () => {
        // JSON is YAML, and this parser refuses the repeated key that JSON.parse would overwrite.
        const area = load(readFileSync(join(root, path), "utf8"));
        if (!isPlainObject(area)) throw new Error("must hold an object");
        for (const [key, text] of Object.entries(flattenObject(area))) {
          if (isPlainObject(text)) continue;
          if (typeof text !== "string") throw new Error(`${key} must be text`);
          if (!define(merged, key, text)) {
            const home = homes.get(key);
            throw new Error(`${key} is defined twice: ${home ? `see ${home}` : "as text and as a group"}`);
          }
          homes.set(key, path);
        }
      });
    }
    languages.set(code, merged);
  }
  faults.throwIfAny();
  return languages;
}
