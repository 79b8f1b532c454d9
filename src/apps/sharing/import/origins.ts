import { valueAt } from "../../../rules/paths.ts";
import { t } from "../../../rules/text.ts";
import { entryOf, identityOf, rowFor, SHARED_KINDS } from "../../../sharing/index.ts";
import { sheetDocument } from "../../shared/writes.ts";
import { findItems, isMagic, isReadable } from "../shelves.ts";
import { type Pending, type Plan, stored } from "./plan.ts";

async function sourceOf(copy: Item.Implementation): Promise<Item.Implementation | undefined> {
  const uuid = valueAt(copy._source, "_stats.compendiumSource");
  const source = typeof uuid === "string" ? await sheetDocument(uuid) : undefined;
  return source instanceof Item && source.type === copy.type && isReadable(source) ? source : undefined;
}

/** A copy with a name of its own has probably been made into something else. */
const isRenamed = (row: Pending) =>
  row.status === "changed" && identityOf(row.entry) !== identityOf(row.existing);

/** Sets each of a character's Items beside the one that it was copied from, or a spell beside its namesake. */
export async function refreshPlan(actor: Actor.Implementation): Promise<Plan> {
  const copies = actor.items.filter(({ type }) => SHARED_KINDS.has(type));
  const named = new Set(copies.filter(isMagic).map(identityOf));
  const namesakes = Map.groupBy(await findItems((item) => named.has(identityOf(item))), identityOf);
  const sources = await Promise.all(copies.map(sourceOf));
  const plan: Plan = { home: { actor }, rows: [], notes: [], doubtful: isRenamed };
  for (const [index, copy] of copies.entries()) {
    const origin = sources[index] ?? namesakes.get(identityOf(copy))?.[0];
    const entry = origin && entryOf(stored(origin));
    if (entry) plan.rows.push(rowFor(entry, stored(copy)));
    else if (isMagic(copy)) plan.notes.push({ where: copy.name, message: t("import.noOrigin") });
  }
  return plan;
}
