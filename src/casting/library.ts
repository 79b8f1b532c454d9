import * as v from "valibot";
import { settingOf } from "../data/settings.ts";
import { itemDoc } from "../data/snapshot.ts";
import type { Doc } from "../rules/model/documents.ts";
import type { TableRow } from "../rules/model/world.ts";
import { valueAt } from "../rules/paths.ts";
import { ITEM_KINDS, SETTINGS } from "../rules/registry.ts";

// The rules read catalogues and roll tables without waiting, so those in compendia are fetched ahead.

const FOR_PROCEDURES = ITEM_KINDS.filter(({ catalogue }) => catalogue).map(({ type }) => type);

const packItems = new Map<string, Doc[]>();
const packTables = new Map<string, RollTable.Implementation>();
/** By item type, or by a table's UUID. */
const loading = new Map<string, Promise<void>>();

async function loadItems(type: string): Promise<void> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const loaded = await Promise.all(
    packs.map(async (pack) => {
      const ids = pack.index.filter((entry) => valueAt(entry, "type") === type).map(({ _id }) => _id);
      return ids.length ? pack.getDocuments({ _id__in: ids }) : [];
    }),
  );
  packItems.set(
    type,
    loaded.flat().flatMap((item) => (item instanceof Item ? itemDoc(item) : [])),
  );
}

async function loadTable(uuid: string): Promise<void> {
  const table = uuid.startsWith("Compendium.") ? await foundry.utils.fromUuid(uuid) : undefined;
  if (table instanceof RollTable) packTables.set(uuid, table);
}

function loadOnce(key: string, load: (key: string) => Promise<void>): Promise<void> {
  const loaded =
    loading.get(key) ??
    load(key).catch((error: unknown) => {
      loading.delete(key);
      throw error;
    });
  loading.set(key, loaded);
  return loaded;
}

/** Fetches all that a procedure may read. */
export const loadLibrary = (): Promise<unknown> =>
  Promise.all([
    ...FOR_PROCEDURES.map((type) => loadOnce(type, loadItems)),
    ...SETTINGS.filter(({ table }) => table).map((setting) =>
      loadOnce(String(settingOf(setting)), loadTable),
    ),
  ]);

export const forgetLibrary = (): void => loading.clear();

/** The catalogues that the view being made has read, as it found them. */
let consulted: Map<string, Doc[] | undefined> | undefined;

/** Makes a view, and makes it again if it read a catalogue that had yet to be fetched. Most read none. */
export async function withCatalogues<View>(make: () => View): Promise<View> {
  const found = (consulted = new Map<string, Doc[] | undefined>());
  const making = Promise.try(make);
  consulted = undefined;
  const [view] = await Promise.all([making, ...found.keys().map((type) => loadOnce(type, loadItems))]);
  return found.entries().every(([type, items]) => items === packItems.get(type))
    ? view
    : withCatalogues(make);
}

export function catalogueOf(type: string): Doc[] {
  if (!consulted && !FOR_PROCEDURES.includes(type))
    throw new Error(`Only a sheet can read the catalogue of ${type}, as its kind is not marked "catalogue".`);
  consulted?.set(type, packItems.get(type));
  return [
    ...game.items.filter((item) => item.type === type && item.visible).map(itemDoc),
    ...(packItems.get(type) ?? []),
  ];
}

const Flags = v.fallback(v.record(v.string(), v.unknown()), {});

export function tableRows(uuid: string): TableRow[] {
  const table = packTables.get(uuid) ?? game.tables.find((found) => found.uuid === uuid);
  return (table?.results.contents ?? []).map(({ range, name, description, flags }) => ({
    range: [Number(range[0]), Number(range[1])],
    name: name ?? "",
    description: new DOMParser().parseFromString(description ?? "", "text/html").body.textContent.trim(),
    flags: v.parse(Flags, valueAt(flags, "triweave")),
  }));
}
