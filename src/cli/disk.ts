import { existsSync } from "node:fs";
import {
  access,
  constants,
  mkdir,
  mkdtempDisposable,
  readFile,
  realpath,
  rename,
  stat,
  writeFile,
} from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { getSystemErrorMessage } from "node:util";
import { t } from "../rules/text.ts";
import { LIMITS, read, type Reading, refused, tooLarge } from "../sharing/index.ts";
import { Refusal } from "../sharing/problems.ts";
import { CliError } from "./command.ts";
import { SHIPPED } from "./shipped.ts";

/** What the operating system said was wrong. Any other error is a fault of ours, and is thrown on. */
export function causeOf(error: unknown): string {
  if (error instanceof Error && "errno" in error && typeof error.errno === "number")
    return getSystemErrorMessage(-Math.abs(error.errno));
  throw error;
}

export async function readingOf(path: string): Promise<Reading> {
  let bytes: Uint8Array;
  try {
    if ((await stat(path)).size > LIMITS.bytes) return refused(tooLarge());
    bytes = await readFile(path);
  } catch (error) {
    return refused(new Refusal({ where: path, message: t("cli.cannotRead", { cause: causeOf(error) }) }));
  }
  return read(bytes, { fileName: basename(path), known: SHIPPED.known });
}

/** With links followed, and in the disk's own letter case, if it exists. */
export const realPathOf = (path: string): Promise<string> => realpath(path).catch(() => resolve(path));

/** The file appears whole or not at all. */
export async function writeWhole(given: string, contents: string | Uint8Array): Promise<void> {
  const path = await realPathOf(given);
  try {
    // Renaming would replace even a file that is read-only.
    if (existsSync(path)) await access(path, constants.W_OK);
    await mkdir(dirname(path), { recursive: true });
    await using scratch = await mkdtempDisposable(join(dirname(path), ".triweave-"));
    const draft = join(scratch.path, "draft");
    await writeFile(draft, contents);
    await rename(draft, path);
  } catch (error) {
    throw new CliError(t("cli.cannotWrite", { path: given, cause: causeOf(error) }));
  }
}
