import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Seed } from "../../practice-table/server/index.ts";
import type { Source } from "../sharing/index.ts";

/** What the build works out for the command, which is installed without the sources. */
export interface Shipped {
  version: string;
  /** English, by full key. */
  phrases: Record<string, string>;
  /** The system's own disciplines and Aspects. */
  known: Source[];
  seed: Seed;
}

/** The same from `src/cli` and from `build/cli`. */
export const PACKAGE = join(import.meta.dirname, "../..");

export const SYSTEM_DIR = join(PACKAGE, "dist");

export const SHIPPED: Shipped = JSON.parse(readFileSync(join(PACKAGE, "build/cli/shipped.json"), "utf8"));
