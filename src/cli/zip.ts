import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** LevelDB's lock and its own log belong to the machine that wrote the pack. */
const LOCAL = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

/** The files of a Foundry package, by their paths in its zip. */
export function packageFiles(directory: string): Record<string, Uint8Array> {
  const paths = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(directory, join(parentPath, name)).replaceAll(sep, "/"))
    .filter((path) => !LOCAL.test(path))
    .toSorted();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(directory, path))]));
}
