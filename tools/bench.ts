/** Runs each `bench/*.bench.ts` whose name contains an argument, or all of them. */
import { arch, availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Figure } from "../bench/support/measure.ts";
import { command, SourceError } from "./faults.ts";
import { listFiles } from "./files.ts";
import { ROOT } from "./paths.ts";

const amount = (value: number, unit: string) =>
  `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`.trim();

function row({ what, value, unit, atMost, atLeast }: Figure) {
  const target = [
    ...(atLeast === undefined ? [] : [`at least ${amount(atLeast, unit)}`]),
    ...(atMost === undefined ? [] : [`at most ${amount(atMost, unit)}`]),
  ].join(", ");
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  return [what, amount(value, unit), target, target && (met ? "met" : "MISSED")];
}

/** As Markdown, ready for the docs. */
function table(rows: string[][]): string {
  const head = ["What", "Figure", "Target", "Verdict"];
  const widths = head.map((_, column) =>
    Math.max(...[head, ...rows].map((cells) => cells[column]?.length ?? 0)),
  );
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}

await command(async () => {
  const wanted = process.argv.slice(2);
  const all = listFiles(join(ROOT, "bench"), "*.bench.ts");
  const files = all.filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));
  if (files.length === 0) throw new SourceError(`No such benchmark. There are: ${all.join(", ")}`);

  const load = loadavg()[0]?.toFixed(1);
  const rows: string[][] = [];
  for (const file of files) {
    console.error(`Running ${file}…`);
    const bench: { default: () => Promise<Figure[]> } = await import(
      pathToFileURL(join(ROOT, "bench", file)).href
    );
    rows.push(...(await bench.default()).map(row));
  }

  const model = cpus()[0]?.model.replace("unknown", "") || arch();
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(`\n${table(rows)}\n`);
  console.log(
    `${type()}, ${availableParallelism()} × ${model}, ${memory} GiB, load ${load}, Node ${process.version}`,
  );
  if (rows.some((cells) => cells.includes("MISSED"))) process.exitCode = 1;
});
