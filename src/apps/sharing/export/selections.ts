import { say } from "../../../casting/reader.ts";
import { uuidOf } from "../../../data/snapshot.ts";
import { t, type Text } from "../../../rules/text.ts";
import { sheetDocument } from "../../shared/writes.ts";
import {
  actorsWhere,
  byName,
  headingOf,
  isMagic,
  isReadable,
  itemPacks,
  itemsIn,
  type Pack,
  worldItems,
} from "../shelves.ts";

/** Something that can be exported. */
export interface Selection {
  value: string;
  label: Text;
  /** The grimoire's title, unless the user gives one. */
  title: string;
  items(): Item.Implementation[] | Promise<Item.Implementation[]>;
}

/** A selection for each folder, which takes in the folders inside it. */
function foldersOf(
  folders: Folder.Implementation[],
  shelf: string,
  itemsAmong: (ids: Set<string>) => ReturnType<Selection["items"]>,
): Selection[] {
  const inside = Map.groupBy(folders.toSorted(byName), ({ _source }) => _source.folder ?? null);
  const below = (id: string | null): Folder.Implementation[] =>
    (inside.get(id) ?? []).flatMap((folder) => [folder, ...below(folder.id)]);
  return below(null).map((folder) => ({
    value: uuidOf(folder),
    label: t("export.folder", { shelf, name: folder.name }),
    title: folder.name,
    items: () => itemsAmong(new Set([folder, ...below(folder.id)].flatMap(({ id }) => id ?? []))),
  }));
}

const ofPack = (pack: Pack): Selection[] => [
  {
    value: pack.collection,
    label: t("import.pack", { name: pack.title }),
    title: pack.title,
    items: () => itemsIn(pack, () => true),
  },
  ...foldersOf(pack.folders.contents, pack.title, (ids) => itemsIn(pack, ({ folder }) => ids.has(folder))),
];

function ofWorld(): Selection[] {
  if (!worldItems().length) return [];
  const title = say(t("browser.world"));
  const folders = game.folders.filter(({ type }) => type === "Item");
  const among = (ids: Set<string>) =>
    worldItems().filter(({ _source }) => ids.has(headingOf(_source).folder));
  // A player is not told the names of folders that hold nothing of theirs.
  const visible = foldersOf(folders, title, among).filter(({ items }) => {
    const found = items();
    return Array.isArray(found) && found.length > 0;
  });
  return [{ value: "world", label: title, title, items: worldItems }, ...visible];
}

const ofActor = (actor: Actor.Implementation): Selection => ({
  value: uuidOf(actor),
  label: t("import.actor", { name: actor.name }),
  title: actor.name,
  items: () => actor.items.filter(isMagic),
});

/** The compendia, folders and characters that this user can see, and the actor named. */
export const selections = (actor?: string): Selection[] => [
  ...ofWorld(),
  ...itemPacks().flatMap(ofPack),
  ...actorsWhere((each) => isReadable(each) && (each.uuid === actor || each.items.some(isMagic)), actor).map(
    ofActor,
  ),
];

/** Some Items by their UUIDs. Those of one compendium are fetched together. */
export async function selectionOf(uuids: string[]): Promise<Selection> {
  const wanted = new Set(uuids);
  const fetching = itemPacks().map((pack) => itemsIn(pack, ({ id }) => wanted.has(pack.getUuid(id))));
  await Promise.all(fetching);
  const items = (await Promise.all(uuids.map(sheetDocument))).filter((item) => item instanceof Item);
  const title = items.length === 1 && items[0] ? items[0].name : say(t("export.results"));
  return { value: "chosen", label: title, title, items: () => items };
}
