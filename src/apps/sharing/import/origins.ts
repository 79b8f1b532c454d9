import { minBy } from "es-toolkit";
import { valueAt } from "../../../rules/paths.ts";
import { t } from "../../../rules/text.ts";
import { entryOf, identityOf, rowFor, SHARED_KINDS } from "../../../sharing/index.ts";
import { sheetDocument } from "../../shared/writes.ts";
import { findItems, isMagic, isReadable } from "../shelves.ts";
import { type Plan, stored } from "./plan.ts";

async function sourceOf(copy: Item.Implementation): Promise<Item.Implementation | undefined> {
  const uuid = valueAt(copy._source, "_stats.compendiumSource");
  const source = typeof uuid === "string" ? await sheetDocument(uuid) : undefined;
  return source instanceof Item && source.type === copy.type && isReadable(source) ? source : undefined;
}

/** One compendium may hold several of a name, such as GCS's Innate Attacks, and a copy follows the most like it. */
const nearest = (namesakes: Item.Implementation[] = []) =>
  namesakes.filter(({ pack }) => pack === namesakes[0]?.pack);

/** Sets each of a character's Items beside the one that it was copied from, or a spell beside its namesake. */
export async function refreshPlan(actor: Actor.Implementation): Promise<Plan> {
  const copies = actor.items.filter(({ type }) => SHARED_KINDS.has(type));
  const named = new Set(copies.filter(isMagic).map(identityOf));
  const namesakes = Map.groupBy(await findItems((item) => named.has(identityOf(item))), identityOf);
  const sources = await Promise.all(copies.map(sourceOf));
  const plan: Plan = { home: { actor }, rows: [], notes: [] };
  for (const [index, copy] of copies.entries()) {
    const source = sources[index];
    const origins = source ? [source] : nearest(namesakes.get(identityOf(copy)));
    const rows = origins
      .flatMap((origin) => entryOf(stored(origin)) ?? [])
      .map((entry) => rowFor(entry, stored(copy)));
    const row = minBy(rows, (each) => (each.status === "changed" ? each.fields.length : 0));
    if (row) plan.rows.push(row);
    else if (isMagic(copy)) plan.notes.push({ where: copy.name, message: t("import.noOrigin") });
  }
  return plan;
}
