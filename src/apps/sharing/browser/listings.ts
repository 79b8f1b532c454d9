import uFuzzy from "@leeoniya/ufuzzy";
import { uniq } from "es-toolkit";
import * as v from "valibot";
import { say } from "../../../casting/reader.ts";
import { isShown, settingOf } from "../../../data/settings.ts";
import { uuidOf } from "../../../data/snapshot.ts";
import { Technique } from "../../../rules/caster/data/items.ts";
import type { Doc } from "../../../rules/model/documents.ts";
import { valueAt } from "../../../rules/paths.ts";
import { ITEM_KINDS, itemKind, traditionOf } from "../../../rules/registry.ts";
import { entriesOf } from "../../../rules/schema/index.ts";
import { t } from "../../../rules/text.ts";
import { Aspect, Empowerment } from "../../../rules/weaver/items.ts";
import { type EnergyBasis, type Price, priceOf } from "../../../rules/weaver/price.ts";
import { ENERGY_BASIS } from "../../../rules/weaver/settings.ts";
import { Spell } from "../../../rules/weaver/spell.ts";
import { byName, headingOf, itemPacks, worldItems } from "../shelves.ts";

/** An Item as the browser knows it: without its description, and with what it is filtered by. */
export interface Listing extends Doc {
  /** The compendium that it is in. */
  shelf: string;
  tradition?: string;
  /** A weaver's discipline, or a caster's mastery. */
  discipline?: string;
  aspects?: string[];
  price?: Price;
  /** All that a search looks through, its name first. */
  words: string;
}

const INDEXED = uniq(ITEM_KINDS.flatMap(({ schema }) => Object.keys(entriesOf(schema))))
  .filter((key) => key !== "description")
  .map((key) => `system.${key}`);

function factsOf(doc: Doc, basis: EnergyBasis): Partial<Listing> & { also?: string[] } {
  if (Aspect.is(doc)) return { discipline: doc.system.discipline, also: doc.system.subAspects };
  if (Empowerment.is(doc)) return { discipline: doc.system.discipline };
  if (Technique.is(doc)) return { discipline: doc.system.mastery };
  if (!Spell.is(doc)) return {};
  const { discipline, aspects, base } = doc.system;
  return {
    discipline,
    aspects: aspects.map(({ name }) => name),
    price: priceOf(doc.system, basis),
    also: [...aspects.map(({ subAspect }) => subAspect), base.name],
  };
}

function listingOf(source: object, uuid: string, shelf: string, basis: EnergyBasis): Listing[] {
  const { name, type } = headingOf(source);
  const kind = itemKind(type);
  const tradition = traditionOf(type);
  if (!kind || !isShown(tradition)) return [];
  // Once an Item has been fetched, core gives its entry every indexed key, those of other types too.
  const own = Object.keys(entriesOf(kind.schema)).map((key) => [key, valueAt(source, `system.${key}`)]);
  const read = v.safeParse(kind.schema, Object.fromEntries(own));
  const img = valueAt(source, "img");
  // An index is not migrated or cleaned. What it cannot vouch for is listed by name alone.
  const system = read.success ? read.output : undefined;
  const doc = { uuid, type, name, img: typeof img === "string" ? img : kind.icon, system };
  const { also = [], ...facts } = read.success ? factsOf(doc, basis) : {};
  const words = uFuzzy.latinize([name, facts.discipline, ...(facts.aspects ?? []), ...also].join(" "));
  return [{ ...doc, ...facts, shelf, tradition, words }];
}

/** Foundry takes dotted paths here, as its 14 declarations say and those for 13 do not. */
const indexOf = (pack: {
  getIndex(options?: { fields?: string[] }): Promise<{ contents: { _id: string }[] }>;
}) => pack.getIndex({ fields: INDEXED });

/** Every Item that this user can see, by name. */
export async function loadListings(): Promise<Listing[]> {
  const basis = settingOf(ENERGY_BASIS);
  const packed = await Promise.all(
    itemPacks().map(async (pack) => {
      const index = await indexOf(pack);
      const shelf = pack.title;
      return index.contents.flatMap((entry) => listingOf(entry, pack.getUuid(entry._id), shelf, basis));
    }),
  );
  const world = say(t("browser.world"));
  const loose = worldItems().flatMap((item) => listingOf(item._source, uuidOf(item), world, basis));
  return [...loose, ...packed.flat()].sort(byName);
}
