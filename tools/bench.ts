/** Runs each `bench/*.bench.ts` whose name contains an argument, or all of them. `--write` updates the docs. */
import { readFileSync, writeFileSync } from "node:fs";
import { arch, availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import type { Figure } from "../bench/support/measure.ts";
import { launchOptions } from "./chromium.ts";
import { command, SourceError } from "./faults.ts";
import { listFiles } from "./files.ts";
import { ROOT } from "./paths.ts";

const PAGE = join(ROOT, "docs/speed.md");
/** From the page's first table to the end of the line of hardware below it. */
const FIGURES = /^\| What [^]*?^Measured on .*/m;

const amount = (value: number, unit: string) =>
  `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`.trim();

function row({ what, value, unit, table: own, cpu, atMost, atLeast }: Figure) {
  const target = [
    ...(atLeast === undefined ? [] : [`at least ${amount(atLeast, unit)}`]),
    ...(atMost === undefined ? [] : [`at most ${amount(atMost, unit)}`]),
  ].join(", ");
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const parts = [own, cpu].map((part) => (part ? amount(part, unit) : ""));
  return [what, amount(value, unit), ...parts, target, target && (met ? "met" : "MISSED")];
}

/** As Markdown, ready for the docs. */
function table(rows: string[][]): string {
  const head = ["What", "Figure", "Table", "CPU", "Target", "Verdict"];
  const widths = head.map((_, column) =>
    Math.max(...[head, ...rows].map((cells) => cells[column]?.length ?? 0)),
  );
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}

async function hardware(): Promise<string> {
  const load = loadavg()[0]?.toFixed(1);
  const model = cpus()[0]?.model.replace("unknown", "") || arch();
  const memory = Math.round(totalmem() / 2 ** 30);
  await using browser = await chromium.launch(launchOptions());
  return `Measured on ${type()} with ${availableParallelism()} × ${model} and ${memory} GiB, at a load of ${load}, in Chromium ${browser.version()} and Node ${process.versions.node}.`;
}

await command(async () => {
  const { values, positionals: wanted } = parseArgs({
    options: { write: { type: "boolean" } },
    allowPositionals: true,
  });
  if (values.write && wanted.length > 0)
    throw new SourceError("--write replaces every figure, so it takes no benchmark's name.");
  const all = listFiles(join(ROOT, "bench"), "*.bench.ts");
  const files = all.filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));
  if (files.length === 0) throw new SourceError(`No such benchmark. There are: ${all.join(", ")}`);

  const machine = await hardware();
  const rows: string[][] = [];
  for (const file of files) {
    console.error(`Running ${file}…`);
    const bench: { default: () => Promise<Figure[]> } = await import(
      pathToFileURL(join(ROOT, "bench", file)).href
    );
    rows.push(...(await bench.default()).map(row));
  }

  const report = `${table(rows)}\n\n${machine}`;
  console.log(`\n${report}`);
  if (values.write) {
    const page = readFileSync(PAGE, "utf8");
    if (!FIGURES.test(page)) throw new SourceError(`${PAGE} has no table of figures to replace.`);
    writeFileSync(PAGE, page.replace(FIGURES, report));
  }
  if (rows.some((cells) => cells.includes("MISSED"))) process.exitCode = 1;
});
