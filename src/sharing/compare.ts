import { isEqual } from "es-toolkit";
import get from "es-toolkit/compat/get";
import set from "es-toolkit/compat/set";
import { ACTOR_KINDS, ITEM_KINDS } from "../rules/registry.ts";
import {
  type ActorEntry,
  type Data,
  type Entry,
  identityOf,
  type Source,
  tidyName,
  validated,
} from "./entry.ts";
import type { Invalid } from "./reading.ts";

const KINDS = new Map([...ITEM_KINDS, ...ACTOR_KINDS].map((kind) => [kind.type, kind]));

/** One line of an import's preview. `fields` are `name`, `img` and the paths in `system` that differ. */
export type Row<Item> =
  | { status: "new"; entry: Entry }
  | { status: "changed"; entry: Entry; existing: Item; fields: string[] }
  | { status: "same"; entry: Entry; existing: Item }
  | ({ status: "invalid" } & Invalid);

/** A file that has no picture for an entry leaves the one that is there. */
const pictureOf = (entry: Entry, { img }: Source): string =>
  img && entry.img === KINDS.get(entry.type)?.icon ? img : entry.img;

/** As it would be after an export and an import, so that those never count as a change. */
function settled({ type, system }: Source): unknown {
  const kind = KINDS.get(type);
  const checked = kind && validated(kind, system);
  return checked && "system" in checked ? checked.system : system;
}

/** What `refresh` would change. */
function differences(entry: Entry, existing: Source): string[] {
  const system = settled(existing);
  return [
    ...(tidyName(existing.name) === entry.name ? [] : ["name"]),
    ...(existing.img && pictureOf(entry, existing) !== existing.img ? ["img"] : []),
    ...entry.carries.filter((path) => !isEqual(get(entry.system, path), get(system, path))),
  ];
}

export function rowFor<Item extends Source>(entry: Entry, existing: Item | undefined): Row<Item> {
  if (!existing) return { status: "new", entry };
  const fields = differences(entry, existing);
  return fields.length > 0
    ? { status: "changed", entry, existing, fields }
    : { status: "same", entry, existing };
}

/** Namesakes pair up with their exact twins first, and the rest in order. */
function pairNamesakes<Item extends Source>(
  entries: Entry[],
  items: Item[],
  partners: Map<Entry, Item>,
): void {
  const free = new Set(items);
  if (items.length > 1 || entries.length > 1) {
    for (const [paths, alike] of Map.groupBy(entries, ({ carries }) => carries.join())) {
      const print = (system: unknown) => JSON.stringify(paths.split(",").map((path) => get(system, path)));
      const twins = Map.groupBy([...free].reverse(), (item) => print(settled(item)));
      for (const entry of alike) {
        const twin = twins.get(print(entry.system))?.pop();
        if (twin && free.delete(twin)) partners.set(entry, twin);
      }
    }
  }
  const others = free.values();
  for (const entry of entries) {
    const other = partners.has(entry) ? undefined : others.next().value;
    if (other) partners.set(entry, other);
  }
}

/** Sets a file beside the Items where it would go. An entry is the Item of the same type and name. */
export function compare<Item extends Source>(
  { entries, invalid = [] }: { entries: readonly Entry[]; invalid?: readonly Invalid[] },
  items: readonly Item[],
): Row<Item>[] {
  const namesakes = Map.groupBy(items, identityOf);
  const partners = new Map<Entry, Item>();
  for (const [identity, group] of Map.groupBy(entries, identityOf)) {
    const found = namesakes.get(identity);
    if (found) pairNamesakes(group, found, partners);
  }
  const rows = entries.map((entry) => rowFor(entry, partners.get(entry)));
  return [...rows, ...invalid.map((row): Row<Item> => ({ status: "invalid", ...row }))];
}

/**
 * The update that brings a stored Item into line with an entry. It names only what the entry carries,
 * so Foundry's merge keeps the rest: preparation, quirks, notes and the other `personal` keys.
 */
export function refresh(existing: Source, entry: Entry): { name: string; img: string; system: Data } {
  const system: Data = {};
  for (const path of entry.carries) set(system, path, get(entry.system, path));
  return { name: entry.name, img: pictureOf(entry, existing), system };
}

/**
 * Importing a character over one that exists. `update` leaves their portrait, notes and pools' current
 * values alone, and no row touches an Item that the file does not have: those are `kept`.
 */
export function importOver<Item extends Source>(
  existing: Source & { items: readonly Item[] },
  actor: ActorEntry,
) {
  const rows = compare({ entries: actor.items }, existing.items);
  const matched = new Set(rows.flatMap((row) => ("existing" in row ? [row.existing] : [])));
  const { name, system } = refresh(existing, actor);
  return {
    update: { name, system },
    fields: differences(actor, existing),
    rows,
    kept: existing.items.filter((item) => !matched.has(item)),
  };
}
