import { globSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, sep } from "node:path";

/** Matching paths under `cwd`, in the same order and with the same slashes on every platform. */
export const listFiles = (cwd: string, pattern: string | string[]): string[] =>
  globSync(pattern, { cwd })
    .map((path) => path.replaceAll(sep, "/"))
    .toSorted();

export function writeFile(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
