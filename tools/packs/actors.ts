import { stableId } from "../../src/cli/leveldb.ts";
import { tokenDefaults } from "../../src/rules/model/token.ts";
import { messageOf } from "../faults.ts";
import { iconPath } from "../icons.ts";
import { KINDS } from "../kinds.ts";
import { AuthoredActor, parse } from "./authoring.ts";
import { itemFields, ownedItem } from "./items.ts";
import { type Sources, withLinks } from "./links.ts";
import type { SourceFile } from "./sources.ts";
import { filedIn, sortAt, stamp } from "./stats.ts";
import { compileSystem, kindOf } from "./system-data.ts";

export function compileActor(sources: Sources, file: SourceFile) {
  const {
    name,
    type,
    icon,
    tint = file.meta.tint,
    system,
    flags,
    items,
  } = parse(AuthoredActor, withLinks(sources, file));
  const kind = kindOf(KINDS.Actor, type);
  const img = iconPath({ name: icon, tint });
  const namesakes = new Map<string, number>();

  function compileOwned(entry: object, index: number) {
    try {
      const { item, origin } = ownedItem(sources, entry);
      // Ids follow names, not positions, so that adding an item leaves the others' ids alone.
      const earlier = namesakes.get(item.name) ?? 0;
      namesakes.set(item.name, earlier + 1);
      const id = item._id ?? stableId(file.id, item.name, String(earlier));
      return { ...stamp(id, origin), ...filedIn(null, sortAt(index)), ...itemFields(item, tint) };
    } catch (error) {
      throw new Error(`items.${index}: ${messageOf(error)}`, { cause: error });
    }
  }

  return {
    ...stamp(file.id),
    ...filedIn(file.folder),
    name,
    type,
    img,
    system: compileSystem(kind, system),
    prototypeToken: { name, texture: { src: img }, ...tokenDefaults(kind) },
    items: items.map(compileOwned),
    effects: [],
    flags,
  };
}
