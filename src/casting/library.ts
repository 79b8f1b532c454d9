import * as v from "valibot";
import { settingOf } from "../data/settings.ts";
import { itemDoc } from "../data/snapshot.ts";
import type { Doc } from "../rules/model/documents.ts";
import type { TableRow } from "../rules/model/world.ts";
import { valueAt } from "../rules/paths.ts";
import { ITEM_KINDS, SETTINGS } from "../rules/registry.ts";

// The rules read catalogues and roll tables without waiting, so those in compendia are fetched ahead.

const CATALOGUED = new Set(ITEM_KINDS.filter(({ catalogue }) => catalogue).map(({ type }) => type));

let packItems: Doc[] = [];
const packTables = new Map<string, RollTable.Implementation>();
let loading: Promise<unknown> | undefined;

async function loadItems(): Promise<void> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const loaded = await Promise.all(
    packs.map(async (pack) => {
      const ids = pack.index
        .filter((entry) => CATALOGUED.has(String(valueAt(entry, "type"))))
        .map(({ _id }) => _id);
      return ids.length ? pack.getDocuments({ _id__in: ids }) : [];
    }),
  );
  packItems = loaded.flat().flatMap((item) => (item instanceof Item ? itemDoc(item) : []));
}

async function loadTable(uuid: string): Promise<void> {
  const table = uuid.startsWith("Compendium.") ? await foundry.utils.fromUuid(uuid) : undefined;
  if (table instanceof RollTable) packTables.set(uuid, table);
}

export function loadLibrary(): Promise<unknown> {
  const tables = () =>
    SETTINGS.filter(({ table }) => table).map((setting) => loadTable(String(settingOf(setting))));
  loading ??= Promise.all([loadItems(), ...tables()]).catch((error: unknown) => {
    forgetLibrary();
    throw error;
  });
  return loading;
}

export function forgetLibrary(): void {
  loading = undefined;
}

export const catalogueOf = (type: string): Doc[] => [
  ...game.items.filter((item) => item.type === type && item.visible).map(itemDoc),
  ...packItems.filter((item) => item.type === type),
];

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
