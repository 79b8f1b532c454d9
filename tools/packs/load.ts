import { Faults } from "../faults.ts";
import { iconsIn } from "../icons.ts";
import { ROOT } from "../paths.ts";
import { compileActor } from "./actors.ts";
import type { PackMeta } from "./authoring.ts";
import { compileItem } from "./items.ts";
import { compileJournal } from "./journals.ts";
import { readSources, type SourceFolder } from "./sources.ts";
import { stamp } from "./stats.ts";
import { compileTable } from "./tables.ts";

const COMPILERS = {
  Actor: compileActor,
  Item: compileItem,
  JournalEntry: compileJournal,
  RollTable: compileTable,
};

export type PackDocument = ReturnType<(typeof COMPILERS)[PackMeta["type"]]>;

export interface Pack {
  meta: PackMeta;
  /** Complete sources by file name, without the directory or `.yml`. */
  documents: Map<string, PackDocument>;
  folders: ReturnType<typeof compileFolder>[];
}

function compileFolder({ id, name, parent }: SourceFolder, type: PackMeta["type"]) {
  return { ...stamp(id), name, type, folder: parent, sorting: "a", sort: 0, color: null, flags: {} };
}

function embeddedIn(document: PackDocument): { _id: string; name: string }[] {
  if ("items" in document) return document.items;
  if ("pages" in document) return document.pages;
  return "results" in document ? document.results : [];
}

function claim(owners: Map<string, string>, id: string, claimant: string): void {
  const owner = owners.get(id);
  if (owner) throw new Error(`duplicate id: ${id} belongs to both ${owner} and ${claimant}`);
  owners.set(id, claimant);
}

/** Compiles every pack under `root` in memory, or throws a `SourceError` that names each file at fault. */
export function loadPacks(root = ROOT): Map<string, Pack> {
  const faults = new Faults();
  const sources = readSources(root, faults);
  const owners = new Map<string, string>();
  const packs = new Map<string, Pack>();

  for (const [packName, { meta, files, folders }] of sources) {
    const documents = new Map<string, PackDocument>();
    for (const [name, file] of files) {
      faults.check(file.path, () => {
        claim(owners, file.id, file.path);
        const document = COMPILERS[meta.type](sources, file, root);
        const siblings = new Map<string, string>();
        for (const child of embeddedIn(document)) claim(siblings, child._id, `"${child.name}"`);
        // Text and data may name an icon by its path, too.
        iconsIn(JSON.stringify(document));
        documents.set(name, document);
      });
    }
    packs.set(packName, {
      meta,
      documents,
      folders: folders.map((folder) => compileFolder(folder, meta.type)),
    });
  }
  faults.throwIfAny();
  return packs;
}
