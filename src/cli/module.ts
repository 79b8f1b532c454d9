import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { escape } from "es-toolkit";
import { zipSync } from "fflate";
import { toJson } from "../../tools/files.ts";
import { MINIMUM_FOUNDRY, SYSTEM_ID, VERSION } from "../../tools/identity.ts";
import { filedIn, stamp } from "../../tools/packs/stats.ts";
import { tokenDefaults } from "../rules/model/token.ts";
import { actorKind } from "../rules/registry.ts";
import { t } from "../rules/text.ts";
import { type Entry, identityOf, type Reading } from "../sharing/index.ts";
import { stableId, writePack } from "./leveldb.ts";
import { say } from "./words.ts";
import { packageFiles } from "./zip.ts";

export interface Release {
  id: string;
  version: string;
  /** The web addresses of its manifest and its zip, for Foundry's installer. */
  manifest?: string;
  download?: string;
}

/** Ids follow names, so that links into the module survive its next release. */
function stored<E extends Entry>(entries: E[], owner: string) {
  return [...Map.groupBy(entries, identityOf)].flatMap(([identity, namesakes]) =>
    namesakes.map((entry, index) => {
      const { name, type, img, system } = entry;
      const id = stableId(owner, identity, String(index));
      return {
        entry,
        document: { ...stamp(id), ...filedIn(null), name, type, img, system, effects: [], flags: {} },
      };
    }),
  );
}

/** A Foundry module, zipped with `module.json` at the top. */
export async function moduleZip(reading: Reading, { id, ...release }: Release): Promise<Uint8Array> {
  const { title, author, licence } = reading;
  const items = (entries: Entry[], owner: string) => stored(entries, owner).map(({ document }) => document);
  const actors = stored(reading.actors, id).map(({ entry, document }) => ({
    ...document,
    prototypeToken: {
      name: entry.name,
      texture: { src: entry.img },
      ...tokenDefaults(actorKind(entry.type) ?? entry),
    },
    items: items(entry.items, document._id),
  }));
  const packs = [
    { name: "grimoire", type: "Item", documents: items(reading.entries, id) } as const,
    { name: "characters", type: "Actor", documents: actors } as const,
  ].filter(({ documents }) => documents.length > 0);

  await using folder = await mkdtempDisposable(join(tmpdir(), "triweave-module-"));
  for (const pack of packs) await writePack(join(folder.path, "packs", pack.name), pack);
  const manifest = {
    id,
    title,
    description: `<p>${escape(say(t("cli.pack.description", { title })))}</p>`,
    ...release,
    authors: author ? [{ name: author }] : [],
    ...(licence && { license: "LICENSE.txt" }),
    compatibility: { minimum: MINIMUM_FOUNDRY },
    relationships: { systems: [{ id: SYSTEM_ID, type: "system", compatibility: { minimum: VERSION } }] },
    packs: packs.map(({ name, type }) => ({
      name,
      label: title,
      type,
      path: `packs/${name}`,
      system: SYSTEM_ID,
    })),
  };
  return zipSync({
    "module.json": Buffer.from(toJson(manifest)),
    ...(licence && { "LICENSE.txt": Buffer.from(`${licence}\n`) }),
    ...packageFiles(folder.path),
  });
}
