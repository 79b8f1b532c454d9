import { isEqual, partition, union } from "es-toolkit";
import get from "es-toolkit/compat/get";
import set from "es-toolkit/compat/set";
import * as v from "valibot";
import { ACTOR_KINDS, ITEM_KINDS } from "../rules/registry.ts";
import { Spell } from "../rules/weaver/spell.ts";
import { withLevels } from "../rules/weaver/tuning.ts";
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

function changedPaths(entry: Entry, existing: Source): string[] {
  const system = settled(existing);
  return entry.carries.filter((path) => !isEqual(get(entry.system, path), get(system, path)));
}

/** What `refresh` would change. */
function differences(entry: Entry, existing: Source): string[] {
  return [
    ...(tidyName(existing.name) === entry.name ? [] : ["name"]),
    ...(existing.img && pictureOf(entry, existing) !== existing.img ? ["img"] : []),
    ...changedPaths(entry, existing),
  ];
}

/** A spell as it will be, with what its file leaves alone. Its damage follows its levels, as in the forge. */
function laidOver(entry: Entry, existing: Source): Entry {
  if (!Spell.is(entry)) return entry;
  const old = v.safeParse(Spell.schema, existing.system);
  if (!old.success) return entry;
  const { levels } = entry.system.base;
  const follows = levels !== old.output.base.levels;
  const system = { ...old.output, ...(follows && withLevels(old.output, levels)) };
  for (const path of entry.carries) set(system, path, get(entry.system, path));
  return { ...entry, system, carries: follows ? union(entry.carries, ["effects"]) : entry.carries };
}

export function rowFor<Item extends Source>(stated: Entry, existing: Item | undefined): Row<Item> {
  if (!existing) return { status: "new", entry: stated };
  if (differences(stated, existing).length === 0) return { status: "same", entry: stated, existing };
  const entry = laidOver(stated, existing);
  return { status: "changed", entry, existing, fields: differences(entry, existing) };
}

/** A weaver's own variant of a spell, which starts with the name of the one that it modifies. */
export const isVariant = ({ type, system }: Source): boolean =>
  type === Spell.type && Boolean(get(system, "modifies"));

/** Namesakes pair up with their exact twins first, and the rest in order. */
function pairNamesakes<Item extends Source>(
  entries: Entry[],
  items: Item[],
  partners: Map<Entry, Item[]>,
): void {
  const free = new Set(partition(items, (item) => !isVariant(item)).flat());
  const print = ({ carries }: Entry, system: unknown) =>
    JSON.stringify(carries.map((path) => get(system, path)));
  if (items.length > 1 || entries.length > 1) {
    for (const alike of Map.groupBy(entries, ({ carries }) => carries.join()).values()) {
      const [model] = alike;
      const twins = model && Map.groupBy([...free].reverse(), (item) => print(model, settled(item)));
      for (const entry of alike) {
        const twin = twins?.get(print(entry, entry.system))?.pop();
        if (twin && free.delete(twin)) partners.set(entry, [twin]);
      }
    }
  }
  const others = free.values();
  for (const entry of entries) {
    const other = partners.has(entry) ? undefined : others.next().value;
    if (!other) continue;
    // A spell that is both known and on a scroll is one spell, and its copies stay alike.
    const spare =
      entries.length === 1 && Spell.is(entry) ? [...others].filter((item) => !isVariant(item)) : [];
    const model = spare.length > 0 && print(entry, settled(other));
    partners.set(entry, [other, ...spare.filter((item) => print(entry, settled(item)) === model)]);
  }
}

/** Sets a file beside the Items where it would go. An entry is the Item of the same type and name. */
export function compare<Item extends Source>(
  { entries, invalid = [] }: { entries: readonly Entry[]; invalid?: readonly Invalid[] },
  items: readonly Item[],
): Row<Item>[] {
  const namesakes = Map.groupBy(items, identityOf);
  const partners = new Map<Entry, Item[]>();
  for (const [identity, group] of Map.groupBy(entries, identityOf)) {
    const found = namesakes.get(identity);
    if (found) pairNamesakes(group, found, partners);
  }
  const rows = entries.flatMap((entry) =>
    (partners.get(entry) ?? [undefined]).map((item) => rowFor(entry, item)),
  );
  return [...rows, ...invalid.map((row): Row<Item> => ({ status: "invalid", ...row }))];
}

/**
 * The update that brings a stored Item into line with an entry. It names only what differs,
 * so Foundry's merge keeps the rest: preparation, quirks, notes and the other `personal` keys.
 */
export function refresh(existing: Source, entry: Entry): { name: string; img: string; system: Data } {
  const system: Data = {};
  for (const path of changedPaths(entry, existing)) set(system, path, get(entry.system, path));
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
