import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import project from "../../package.json" with { type: "json" };
import { ROOT } from "../../tools/paths.ts";

export const BIN = join(ROOT, project.bin.triweave);

export const example = (name: string) => join(ROOT, "examples", name);

/** Runs the built command, as an installed package would. */
export function triweave(...args: string[]) {
  if (!existsSync(BIN)) throw new Error("There is no built command: run npm run build.");
  return spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8", maxBuffer: Infinity });
}
