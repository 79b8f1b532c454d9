import { join } from "node:path";
import { styleText } from "node:util";
import { loadAdapters, runCases } from "./cases/run.ts";
import { fromCaller, ROOT } from "./paths.ts";

const MISSES_SHOWN = 5;

const dir = process.argv[2] ? fromCaller(process.argv[2]) : join(ROOT, "test/cases");
const results = await runCases(dir, await loadAdapters(join(ROOT, "test/case-runners")));

for (const { file, cases, passed, misses } of results) {
  const verdict = misses.length > 0 ? styleText("red", "FAIL") : styleText("green", "ok  ");
  console.log(`${verdict} ${file}: ${passed} of ${cases}`);
  for (const miss of misses.slice(0, MISSES_SHOWN)) console.log(`  ${miss}`);
  if (misses.length > MISSES_SHOWN) console.log(`  and ${misses.length - MISSES_SHOWN} more`);
}
if (results.length === 0) console.error(`No case files (*.json) in ${dir}`);
if (results.length === 0 || results.some(({ misses }) => misses.length > 0)) process.exitCode = 1;
