import { isPlainObject, mergeWith } from "es-toolkit";
import { iconPath, type Tint } from "../icons.ts";
import { KINDS } from "../kinds.ts";
import { AuthoredItem, BorrowedItem, parse } from "./authoring.ts";
import { follow, type Sources, uuidOf, withLinks } from "./links.ts";
import type { SourceFile } from "./sources.ts";
import { filedIn, stamp } from "./stats.ts";
import { compileSystem, kindOf } from "./system-data.ts";

export function itemFields({ name, type, icon, tint, system, flags }: AuthoredItem, packTint?: Tint) {
  return {
    name,
    type,
    img: iconPath({ name: icon, tint: tint ?? packTint }),
    system: compileSystem(kindOf(KINDS.Item, type), system),
    effects: [],
    flags,
  };
}

export function compileItem(sources: Sources, file: SourceFile) {
  const item = parse(AuthoredItem, withLinks(sources, file));
  return { ...stamp(file.id), ...filedIn(file.folder), ...itemFields(item, file.meta.tint) };
}

/** An entry of an actor's `items:`, with the UUID of the compendium item that it copies, if any. */
export function ownedItem(sources: Sources, entry: object): { item: AuthoredItem; origin: string | null } {
  if (!("from" in entry)) return { item: parse(AuthoredItem, entry), origin: null };
  const { from, _id, name, icon, system } = parse(BorrowedItem, entry);
  const file = follow(sources, from);
  if (file.meta.type !== "Item") throw new Error(`broken link: "${from}" is not an item`);
  const original = parse(AuthoredItem, withLinks(sources, file));
  const item = {
    ...original,
    _id,
    name: name ?? original.name,
    icon: icon ?? original.icon,
    tint: original.tint ?? file.meta.tint,
    // As in a Foundry update, objects merge and anything else replaces.
    system: mergeWith(original.system, system, (_, value: unknown) =>
      isPlainObject(value) ? undefined : value,
    ),
  };
  return { item, origin: uuidOf(file) };
}
