import { chunk } from "es-toolkit";
import { say } from "../../../casting/reader.ts";
import { t } from "../../../rules/text.ts";
import { type Entry, refresh } from "../../../sharing/index.ts";
import type { Home, Pending, Plan } from "./plan.ts";

const ITEMS_A_WRITE = 200;

/** A file names its types as text, and Foundry takes only those that it knows. */
export function creationOf<Type extends string>(types: readonly Type[], { name, type, img, system }: Entry) {
  const known = types.find((each) => each === type);
  if (!known) throw new Error(say(t("import.unknownType", { type })));
  return { name, type: known, img, system };
}

async function writeItems(home: Home, rows: Pending[]): Promise<(string | null)[]> {
  // Made afresh for each call, since Foundry writes into it.
  const place = () => ("pack" in home ? { pack: home.pack.collection } : { parent: home.actor });
  const data = rows.flatMap((row) =>
    row.status === "new" ? creationOf(game.documentTypes.Item, row.entry) : [],
  );
  const updates = rows.flatMap((row) =>
    row.status === "changed" ? { _id: row.existing.id, ...refresh(row.existing, row.entry) } : [],
  );
  if (data.length) await Item.implementation.createDocuments(data, place());
  const updated = updates.length ? await Item.implementation.updateDocuments(updates, place()) : [];
  return updated.map(({ id }) => id);
}

/**
 * Writes a few rows at a time and stops at the first error. Gives the ids whose updates Foundry confirmed;
 * whether the rest arrived is for a fresh plan to say.
 */
export async function write(plan: Plan, rows: Pending[], onProgress: (done: number) => Promise<void>) {
  const updated = new Set<unknown>();
  const { character } = plan;
  try {
    const home = typeof plan.home === "function" ? await plan.home() : plan.home;
    if (character?.status === "changed" && rows.includes(character) && "actor" in home) {
      const { name, system } = refresh(character.existing, character.entry);
      updated.add((await home.actor.update({ name, system }))?.id);
    }
    let done = 0;
    const items = rows.filter((row) => row !== character);
    for (const some of chunk(items, ITEMS_A_WRITE)) {
      await onProgress(done);
      for (const id of await writeItems(home, some)) updated.add(id);
      done += some.length;
    }
    return { updated };
  } catch (error) {
    return { updated, error: error instanceof Error ? error.message : String(error) };
  }
}
