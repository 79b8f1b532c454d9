import { chunk } from "es-toolkit";
import { listOf, t, type Text } from "../../rules/text.ts";
import { priceOf } from "../../rules/weaver/price.ts";
import { Spell } from "../../rules/weaver/spell.ts";
import type { Entry, Remark } from "../../sharing/index.ts";
import { argumentsOf } from "../command.ts";
import { readingOf } from "../disk.ts";
import { noteLines, printAll, problemLines, say, typeName } from "../words.ts";

function priced(entry: Entry) {
  if (!Spell.is(entry)) return undefined;
  const { full, paid, energy, pool } = priceOf(entry.system);
  return { full, paid, energy, pool };
}

function lineOf(entry: Entry): Text {
  const price = priced(entry);
  const facts = [
    typeName(entry.type),
    ...(price ? [t("cli.check.price", { ...price, pool: t(`pool.${price.pool}`) })] : []),
    ...(entry.points === undefined ? [] : [t("cli.check.points", { points: entry.points })]),
  ];
  return t("cli.check.entry", { name: entry.name, facts: listOf(facts) });
}

const inEnglish = ({ where, message }: Remark) => ({ where: say(where), message: say(message) });

const BATCH = 50;

function reportOn(entry: Entry): string {
  const { name, type, points, system } = entry;
  return JSON.stringify({ name, type, ...priced(entry), points, system });
}

/** An entry to a line, a batch at a time, so that the report is never all in memory at once. */
function printJson(entries: Entry[], rest: object): void {
  process.stdout.write('{"entries":[');
  for (const [index, batch] of chunk(entries, BATCH).entries())
    process.stdout.write(`${index > 0 ? "," : ""}\n${batch.map(reportOn).join(",\n")}`);
  process.stdout.write(`\n],${JSON.stringify(rest).slice(1)}\n`);
}

export default async function check(args: string[]): Promise<boolean> {
  const { values, positionals } = argumentsOf(args, 1, { json: { type: "boolean" } });
  const { title, author, licence, problems, notes, ...reading } = await readingOf(positionals[0] ?? "");
  const entries = [...reading.actors.flatMap((actor) => [actor, ...actor.items]), ...reading.entries];

  if (values.json) {
    const rest = { title, author, licence, problems: problems.map(inEnglish), notes: notes.map(inEnglish) };
    printJson(entries, rest);
  } else {
    const counts = { entries: entries.length, problems: problems.length, notes: notes.length };
    printAll([
      ...entries.map(lineOf),
      ...noteLines(notes),
      ...problemLines(problems),
      t("cli.check.summary", counts),
    ]);
  }
  return problems.length === 0;
}
