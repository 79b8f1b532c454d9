/** Sets `triweave check`'s price for each trait under a folder of GCS files beside the one that GCS saved. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import project from "../package.json" with { type: "json" };
import { command, SourceError } from "./faults.ts";
import { listFiles } from "./files.ts";
import { fromCaller, ROOT } from "./paths.ts";

interface Row {
  name?: string;
  disabled?: boolean;
  children?: Row[];
  modifiers?: Row[];
  id?: string;
  calc?: { points?: number };
}

const isOn = (modifier: Row): boolean => modifier.children?.some(isOn) ?? !modifier.disabled;

/** Each trait in file order, and whether a modifier applies to it. A container's id starts with `T`. */
const traitsIn = (rows: Row[], inherits = false): { row: Row; modified: boolean }[] =>
  rows.flatMap((row) => {
    const modified = inherits || (row.modifiers ?? []).some(isOn);
    return row.children || row.id?.startsWith("T")
      ? traitsIn(row.children ?? [], modified)
      : [{ row, modified }];
  });

function checked(path: string): { entries: { points?: number }[]; problems: unknown[] } {
  const args = [join(ROOT, project.bin.triweave), "check", path, "--json"];
  return JSON.parse(spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: Infinity }).stdout);
}

await command(() => {
  if (!process.argv[2]) throw new SourceError("Usage: node tools/gcs-prices.ts DIR (after npm run build)");
  const folder = fromCaller(process.argv[2]);
  const tally = { files: 0, withProblems: 0, traits: 0, agreeing: 0, modified: 0, modifiedAgreeing: 0 };
  for (const file of listFiles(folder, "**/*.{gcs,gct,adq}")) {
    const saved: { rows?: Row[]; traits?: Row[] } = JSON.parse(readFileSync(join(folder, file), "utf8"));
    const { entries, problems } = checked(join(folder, file));
    const prices = entries.flatMap(({ points }) => points ?? []);
    tally.files++;
    if (problems.length > 0) console.error(`${file}: ${JSON.stringify(problems[0])}`);
    tally.withProblems += Number(problems.length > 0);
    for (const [index, { row, modified }] of traitsIn(saved.traits ?? saved.rows ?? []).entries()) {
      const agrees = prices[index] === (row.calc?.points ?? 0);
      if (!agrees) console.error(`${file}: ${row.name} is ${prices[index]}, not ${row.calc?.points}`);
      tally.traits++;
      tally.agreeing += Number(agrees);
      tally.modified += Number(modified);
      tally.modifiedAgreeing += Number(modified && agrees);
    }
  }
  console.table(tally);
});
