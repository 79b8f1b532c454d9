import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as v from "valibot";
import { differences } from "./compare.ts";

/** Maps a case's `given` onto the product's own rules, by kind of case. An adapter may be async. */
export type Adapters = Record<string, (given: unknown) => unknown>;

export interface FileResult {
  file: string;
  cases: number;
  passed: number;
  misses: string[];
}

const Cases = v.pipe(
  v.array(v.object({ given: v.unknown(), expect: v.unknown() })),
  v.nonEmpty("The file holds no cases"),
);

export async function loadAdapters(dir: string): Promise<Adapters> {
  const adapters: Adapters = {};
  for (const file of globSync("*.ts", { cwd: dir })) {
    const area: { default?: Adapters } = await import(pathToFileURL(join(dir, file)).href);
    Object.assign(adapters, area.default);
  }
  return adapters;
}

async function runFile(dir: string, file: string, adapters: Adapters): Promise<FileResult> {
  const refuse = (reason: string): FileResult => ({ file, cases: 0, passed: 0, misses: [reason] });
  // The longest kind wins, so that one kind's name may begin with another's.
  const [, adapter] =
    Object.entries(adapters)
      .filter(([kind]) => file.startsWith(kind))
      .toSorted(([a], [b]) => b.length - a.length)[0] ?? [];
  if (!adapter) return refuse(`Unknown kind. A name must start with: ${Object.keys(adapters).join(", ")}`);

  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Cases), readFileSync(join(dir, file), "utf8"));
  if (!parsed.success) return refuse(v.summarize(parsed.issues));

  const checks = parsed.output.map(async ({ given, expect }, index) => {
    const label = `case ${index + 1}, given ${JSON.stringify(given)}`;
    try {
      const found = differences(expect, await adapter(given));
      return found.length > 0 ? [[label, ...found].join("\n    ")] : [];
    } catch (error) {
      return [`${label}\n    threw ${String(error)}`];
    }
  });
  const misses = (await Promise.all(checks)).flat();
  return { file, cases: parsed.output.length, passed: parsed.output.length - misses.length, misses };
}

export function runCases(dir: string, adapters: Adapters): Promise<FileResult[]> {
  const files = globSync("*.json", { cwd: dir }).toSorted();
  return Promise.all(files.map((file) => runFile(dir, file, adapters)));
}
