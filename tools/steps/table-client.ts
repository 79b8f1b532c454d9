import { statSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { listFiles } from "../files.ts";
import { ROOT } from "../paths.ts";

const lastChange = (patterns: string[]): number =>
  Math.max(0, ...listFiles(ROOT, patterns).map((path) => statSync(join(ROOT, path)).mtimeMs));

/** Builds the practice table's client, unless nothing that it is made from has changed since. */
export async function buildTableClient(): Promise<void> {
  if (lastChange(["practice-table/**", "package-lock.json"]) < lastChange(["build/table/**/*.js"])) return;
  await build({ configFile: join(ROOT, "practice-table/vite.config.ts") });
}
