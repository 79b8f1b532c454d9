import { t } from "../rules/text.ts";
import type { Credits, Reading } from "../sharing/index.ts";
import { CliError } from "./command.ts";
import { readingOf, realPathOf } from "./disk.ts";
import { complainAll, noteLines, problemLines } from "./words.ts";

export const CREDIT_OPTIONS = {
  title: { type: "string" },
  author: { type: "string" },
  licence: { type: "string" },
} as const;

/** The file that `out` is to be made from, with any credits from the command line. It has no problems. */
export async function sourceFor(out: string, path: string, credits: Partial<Credits>): Promise<Reading> {
  if ((await realPathOf(out)) === (await realPathOf(path))) throw new CliError(t("cli.sameFile", { path }));
  const reading = await readingOf(path);
  complainAll([...noteLines(reading.notes), ...problemLines(reading.problems)]);
  if (reading.problems.length > 0) throw new CliError(t("cli.nothingWritten"));
  const { title = reading.title, author = reading.author, licence = reading.licence } = credits;
  return { ...reading, title, author, licence };
}
