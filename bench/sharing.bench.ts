import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "es-toolkit";
import { compare, LIMITS, read, toCsv, toJson } from "../src/sharing/index.ts";
import { BIN, example } from "../test/cli/support.ts";
import { loadPacks } from "../tools/packs/load.ts";
import { type Figure, medianTime } from "./support/measure.ts";

const REPORT_MEMORY = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** The whole command, from Node's start to its exit. */
async function check(path: string, status: number) {
  let megabytes = 0;
  const time = await medianTime(3, () => {
    const run = spawnSync(process.execPath, ["--import", REPORT_MEMORY, BIN, "check", path, "--json"], {
      maxBuffer: Infinity,
    });
    if (run.status !== status) throw new Error(`check exited ${run.status} on ${path}`);
    megabytes = Math.max(megabytes, (Number(run.stderr) * 1024) / 1e6);
  });
  return { time, megabytes };
}

export default async function (): Promise<Figure[]> {
  using folder = mkdtempDisposableSync(join(tmpdir(), "triweave-bench-"));
  const saved = (contents: string) => {
    writeFileSync(join(folder.path, "file"), contents);
    return join(folder.path, "file");
  };
  const known = [...loadPacks().get("weaving").documents.values()];
  const book = await read(readFileSync(example("spells.csv")), { known });
  const spells = (count: number) =>
    range(count).map((index) => ({ ...book.entries[index % book.entries.length], name: `Spell ${index}` }));

  const figures: Figure[] = [];
  for (const [format, write] of Object.entries({ JSON: toJson, CSV: toCsv })) {
    const few = await check(saved(write({ ...book, entries: spells(5000) })), 0);
    const many = await check(saved(write({ ...book, entries: spells(50_000) })), 0);
    const over = await check(saved(write({ ...book, entries: spells(LIMITS.entries + 1) })), 1);
    figures.push(
      { what: `Check 5,000 spells, ${format}`, value: few.time, unit: "ms", atMost: 1000 },
      { what: `Its peak memory, ${format}`, value: few.megabytes, unit: "MB", atMost: 200 },
      {
        what: `50,000 spells against 5,000, ${format}`,
        value: many.time / few.time,
        unit: "times",
        atMost: 12,
      },
      { what: `Refuse 50,001 spells, ${format}`, value: over.time, unit: "ms", atMost: 1000 },
    );
  }
  for (const [what, contents] of Object.entries({
    "a file over 50 MB": " ".repeat(LIMITS.bytes + 1),
    "50 MB that is nested too deep at its end": `[${JSON.stringify("a".repeat(LIMITS.bytes - 200))},${"[".repeat(99)}`,
  })) {
    figures.push({
      what: `Refuse ${what}`,
      value: (await check(saved(contents), 1)).time,
      unit: "ms",
      atMost: 1000,
    });
  }
  const entries = spells(10_000);
  const value = await medianTime(3, () => compare({ entries }, entries));
  return [...figures, { what: "Compare 10,000 spells with 10,000", value, unit: "ms" }];
}
