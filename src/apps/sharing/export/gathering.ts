import { uniqBy } from "es-toolkit";
import { valueAt } from "../../../rules/paths.ts";
import { gather, identityOf, NEEDED_TYPES, type Source, withoutSecrets } from "../../../sharing/index.ts";
import { byName, findItems, headingOf, itemPacks } from "../shelves.ts";

/** Someone who does not own an Item never sees its secret sections, so their file has none. */
function visiblePart({ name, type, img, isOwner, _source: { system } }: Item.Implementation): Source {
  const description = valueAt(system, "description");
  if (isOwner || typeof description !== "string") return { name, type, img, system };
  return { name, type, img, system: { ...system, description: withoutSecrets(description) } };
}

/** The entries for some Items, with the homebrew that they need. A scroll and its spell are one entry. */
export async function gatherItems(items: Item.Implementation[]) {
  const { system = [], other = [] } = Object.groupBy(itemPacks(), ({ metadata }) =>
    metadata.packageType === "system" ? "system" : "other",
  );
  const shipped = new Set(system.flatMap(({ index }) => index.map((entry) => identityOf(headingOf(entry)))));
  const isHomebrew = (item: { name: string; type: string }) =>
    NEEDED_TYPES.has(item.type) && !shipped.has(identityOf(item));
  const owners = new Set(items.flatMap(({ actor }) => actor ?? []));
  const owned = [...owners].flatMap((actor) => actor.items.filter(isHomebrew));
  const homebrew = [...owned, ...(await findItems(isHomebrew, other))];
  const { entries, skipped } = gather(items.toSorted(byName).map(visiblePart), homebrew.map(visiblePart));
  return { entries: uniqBy(entries, (entry) => JSON.stringify([identityOf(entry), entry.system])), skipped };
}
