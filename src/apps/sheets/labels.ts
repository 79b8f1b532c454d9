import { t, type Text } from "../../rules/text.ts";

const has = (key: string) => game.i18n.has(`TRIWEAVE.${key}`);

/** A path without its list indices. */
export const patternOf = (path: string): string => path.replaceAll(/\.\d+(?=\.|$)/g, "");

/** A field's label: its type's own, or the one that all types share. */
export function labelOf(type: string, path: string): Text {
  const keys = [type, "common"].flatMap((owner) => [
    `field.${owner}.${patternOf(path)}._label`,
    `field.${owner}.${patternOf(path)}`,
  ]);
  return t(keys.find(has) ?? `field.${type}.${patternOf(path)}`);
}

export function hintOf(type: string, path: string): Text | undefined {
  const key = [type, "common"].map((owner) => `hint.${owner}.${patternOf(path)}`).find(has);
  return key === undefined ? undefined : t(key);
}
