import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Data } from "../common/objects.ts";
import type { Pack } from "./packages.ts";

export interface WorldData {
  documents: Record<string, Data[]>;
  settings: Data;
  /** The world's own compendia. */
  packs: Pack[];
}

const worldFile = (directory: string): string => join(directory, "world.json");

export function loadWorld(directory: string): WorldData | undefined {
  const file = worldFile(directory);
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (cause) {
    throw new Error(`${file} cannot be read. Repair it, or delete it to start a new world.`, { cause });
  }
}

/** Writes beside the file and renames, so that a crash leaves the old world or the new one. */
export function saveWorld(directory: string, world: WorldData): void {
  const file = worldFile(directory);
  mkdirSync(directory, { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(world), { flush: true });
  renameSync(`${file}.new`, file);
}
