import { extname } from "node:path";
import { listOf, t } from "../../rules/text.ts";
import { gather, type Grimoire, toCsv, toJson, toMarkdown } from "../../sharing/index.ts";
import { argumentsOf, misuse } from "../command.ts";
import { writeWhole } from "../disk.ts";
import { CREDIT_OPTIONS, sourceFor } from "../source.ts";
import { complain, print, say, typeName } from "../words.ts";

const WRITERS = new Map<string, (grimoire: Grimoire) => string>([
  [".json", toJson],
  [".csv", (grimoire) => toCsv(grimoire)],
  [".tsv", (grimoire) => toCsv(grimoire, { delimiter: "\t" })],
  [".md", (grimoire) => toMarkdown(grimoire, { say, typeName })],
]);

export default async function convert(args: string[]): Promise<boolean> {
  const { values, positionals } = argumentsOf(args, 2, CREDIT_OPTIONS);
  const [path = "", out = ""] = positionals;
  const extension = extname(out).toLowerCase();
  const write = WRITERS.get(extension);
  if (!write)
    throw misuse(t("cli.convert.extension", { path: out, extensions: listOf([...WRITERS.keys()]) }));

  const reading = await sourceFor(out, path, values);
  const owned = gather(reading.actors.flatMap(({ items }) => items));
  const entries = [...reading.entries, ...owned.entries];
  await writeWhole(out, write({ ...reading, entries }));

  const left = [...reading.actors, ...owned.skipped].map(({ name }) => name);
  if (left.length > 0) complain(t("cli.convert.leftOut", { names: listOf(left) }));
  if (extension.endsWith("sv") && (reading.author || reading.licence)) complain(t("cli.convert.noCredits"));
  print(t("cli.wrote", { path: out, count: entries.length }));
  return true;
}
