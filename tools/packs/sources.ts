/** Reads `packs/` as it is written, before any document is compiled. */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { startCase } from "es-toolkit";
import { load } from "js-yaml";
import * as v from "valibot";
import { stableId } from "../../src/cli/leveldb.ts";
import type { Faults } from "../faults.ts";
import { listFiles } from "../files.ts";
import { FolderMeta, Id, PackMeta, parse } from "./authoring.ts";

export interface SourceFile {
  /** From the project's root, for messages. */
  path: string;
  pack: string;
  meta: PackMeta;
  id: string;
  folder: string | null;
  data: unknown;
}

export interface SourceFolder {
  id: string;
  name: string;
  parent: string | null;
}

export interface SourcePack {
  meta: PackMeta;
  folders: SourceFolder[];
  files: Map<string, SourceFile>;
}

/** Foundry nests the folders of a compendium three deep at most. */
const FOLDER_DEPTH = 3;

const readYaml = (root: string, path: string): unknown => load(readFileSync(join(root, path), "utf8"));

function readPack(root: string, pack: string, meta: PackMeta, faults: Faults): SourcePack {
  const base = `packs/${pack}`;
  const paths = listFiles(join(root, base), "**/*.*").filter((path) => path !== "_pack.yml");
  const folders = new Map<string, SourceFolder>();
  const files = new Map<string, SourceFile>();

  function folderOf(path: string): string | null {
    const dir = posix.dirname(path);
    if (dir === ".") return null;
    if (dir.split("/").length > FOLDER_DEPTH) throw new Error(`folders nest ${FOLDER_DEPTH} deep at most`);
    const folder = folders.getOrInsertComputed(dir, () => ({
      id: stableId(pack, "folder", dir),
      name: startCase(posix.basename(dir)),
      parent: folderOf(dir),
    }));
    if (posix.basename(path) === "_folder.yml") {
      folder.name = parse(FolderMeta, readYaml(root, `${base}/${path}`)).name;
    }
    return folder.id;
  }

  for (const relative of paths) {
    const path = `${base}/${relative}`;
    faults.check(path, () => {
      const { name, ext } = posix.parse(relative);
      if (ext !== ".yml") throw new Error("a pack holds only .yml files");
      const folder = folderOf(relative);
      if (name === "_folder") return;
      const twin = files.get(name);
      if (twin) throw new Error(`duplicate id: ${twin.path} has the same file name`);
      const data = readYaml(root, path);
      const id = parse(v.object({ _id: Id }), data)._id ?? stableId(pack, name);
      files.set(name, { path, pack, meta, id, folder, data });
    });
  }
  return { meta, folders: folders.values().toArray(), files };
}

export function readSources(root: string, faults: Faults): Map<string, SourcePack> {
  const names = new Set(listFiles(join(root, "packs"), "*/*").map((path) => posix.dirname(path)));
  const packs = new Map<string, SourcePack>();
  for (const name of names) {
    const path = `packs/${name}/_pack.yml`;
    const meta = faults.check(path, () => {
      if (!/^[\w-]+$/.test(name)) throw new Error("a pack's name takes only letters, digits, - and _");
      return parse(PackMeta, readYaml(root, path));
    });
    if (meta) packs.set(name, readPack(root, name, meta, faults));
  }
  return packs;
}
