import { sortBy } from "es-toolkit";
import { actorAt } from "../../casting/lookup.ts";
import { valueAt } from "../../rules/paths.ts";
import { itemKind, traditionOf } from "../../rules/registry.ts";
import { t } from "../../rules/text.ts";

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

const NEAREST_FIRST = ["world", "module", "system"];

/** The Item compendia that this user can see: the world's, then modules', then the system's. */
export const itemPacks = (): Pack[] =>
  sortBy(
    game.packs.filter((pack) => pack.documentName === "Item" && pack.visible),
    [({ metadata }) => NEAREST_FIRST.indexOf(metadata.packageType)],
  );

export const isReadable = (document: Actor.Implementation | Item.Implementation): boolean =>
  document.testUserPermission(game.user, "OBSERVER");

export const worldItems = (): Item.Implementation[] => game.items.filter(isReadable);

/** What a compendium's index says of each Item, without fetching it. */
export interface Heading {
  id: string;
  name: string;
  type: string;
  folder: string;
}

export const headingOf = (entry: object): Heading => ({
  id: String(valueAt(entry, "_id")),
  name: String(valueAt(entry, "name")),
  type: String(valueAt(entry, "type")),
  folder: String(valueAt(entry, "folder")),
});

/** Fetches only the Items that are wanted. */
export async function itemsIn(
  pack: Pack,
  wanted: (item: Heading) => boolean,
): Promise<Item.Implementation[]> {
  const ids = pack.index.filter((entry) => wanted(headingOf(entry))).map(({ _id }) => _id);
  const documents = ids.length ? await pack.getDocuments({ _id__in: ids }) : [];
  return documents.flatMap((document) => (document instanceof Item ? [document] : []));
}

/** From the world and its compendia, nearest first. */
export async function findItems(wanted: (item: Heading) => boolean, packs = itemPacks()) {
  const packed = await Promise.all(packs.map((pack) => itemsIn(pack, wanted)));
  return [...worldItems().filter((item) => wanted(headingOf(item._source))), ...packed.flat()];
}

/** The world's actors that pass, and the one named, which may be a token's. */
export function actorsWhere(passes: (actor: Actor.Implementation) => boolean, uuid = "") {
  const named = actorAt(uuid);
  const actors = new Set<Actor.Implementation>([...(named ? [named] : []), ...game.actors]);
  return [...actors].filter(passes).sort(byName);
}

const collator = new Intl.Collator(undefined, { numeric: true });

export const byName = (one: { name: string }, other: { name: string }): number =>
  collator.compare(one.name, other.name);

export const typeName = (type: string): string =>
  itemKind(type) ? game.i18n.localize(`TYPES.Item.${type}`) : type;

/** Spells, weaves, techniques and their like, rather than what they are built from. */
export function isMagic({ type }: { type: string }): boolean {
  const kind = itemKind(type);
  return kind?.shareable === true && kind.use !== undefined;
}

export const traditionName = (tradition: string): string => game.i18n.localize(`TYPES.Actor.${tradition}`);

/** Why an actor cannot hold an Item, if it is another tradition's. */
export function foreignTo(actor: { type: string }, { name, type }: { name: string; type: string }) {
  const tradition = traditionOf(type);
  return tradition && tradition !== actor.type
    ? t("sheet.wrongTradition", { name, tradition: traditionName(tradition) })
    : undefined;
}
