import { isPlainObject, uniqBy } from "es-toolkit";
import { Mastery, Technique } from "../rules/caster/data/items.ts";
import { Aspect, Discipline } from "../rules/weaver/items.ts";
import { Spell } from "../rules/weaver/spell.ts";
import {
  type Entry,
  identityOf,
  SHARED_KINDS,
  sharedPart,
  type Source,
  tidyName,
  validated,
} from "./entry.ts";
import { isImagePath } from "./html.ts";

/** A stored Item as files carry it: without its `personal` keys. Nothing, if files do not carry it. */
export function entryOf({ name, type, img, system }: Source): Entry | undefined {
  const shared = SHARED_KINDS.get(type);
  if (!shared || !isPlainObject(system)) return undefined;
  const checked = validated(shared.kind, sharedPart(shared, system));
  if ("reasons" in checked) return undefined;
  const picture = img && isImagePath(img) ? img : shared.kind.icon;
  return { name: tidyName(name), type, img: picture, system: checked.system, carries: shared.keys };
}

/** The types that an entry may need others of. */
export const NEEDED_TYPES = new Set([Discipline, Aspect, Mastery, Technique].map(({ type }) => type));

function needsOf(entry: Entry): { type: string; name: string }[] {
  const discipline = (name: string) => ({ type: Discipline.type, name });
  if (Aspect.is(entry)) return [discipline(entry.system.discipline)];
  if (Technique.is(entry)) return [{ type: Mastery.type, name: entry.system.mastery }];
  if (Mastery.is(entry))
    return entry.system.levels.map(({ teaches }) => ({ type: Technique.type, name: teaches }));
  if (!Spell.is(entry)) return [];
  const { aspects } = entry.system;
  return [
    discipline(entry.system.discipline),
    ...aspects.flatMap((aspect) => [discipline(aspect.discipline), { type: Aspect.type, name: aspect.name }]),
  ];
}

/**
 * The entries of an export: the `chosen` Items, then whatever they need among `homebrew`, which is every
 * Item that did not come with the system. `skipped` are the chosen ones that files do not carry.
 */
export function gather<Item extends Source>(chosen: readonly Item[], homebrew: readonly Source[] = []) {
  const entries: Entry[] = [];
  const skipped: Item[] = [];
  for (const item of chosen) {
    const entry = entryOf(item);
    if (entry) entries.push(entry);
    else skipped.push(item);
  }
  const missing = new Map(uniqBy(homebrew, identityOf).map((item) => [identityOf(item), item]));
  for (const entry of entries) missing.delete(identityOf(entry));
  // The loop also visits what it appends, so an Aspect brings its discipline.
  for (const entry of entries) {
    for (const need of needsOf(entry).map(identityOf)) {
      const source = missing.get(need);
      const needed = source && entryOf(source);
      missing.delete(need);
      if (needed) entries.push(needed);
    }
  }
  return { entries, skipped };
}
