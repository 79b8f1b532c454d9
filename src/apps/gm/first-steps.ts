import { notify } from "../../casting/reader.ts";
import { valueAt } from "../../rules/paths.ts";
import { t } from "../../rules/text.ts";
import { openSheet } from "../shared/writes.ts";
import { isPackShown } from "./traditions.ts";

const CHARACTER_PACKS = ["weavers", "witches", "casters"];

export async function openGuide(): Promise<void> {
  const [guide] = (await game.packs.get("triweave.guide")?.getDocuments()) ?? [];
  await openSheet(guide);
}

/** Imports those that the world lacks, so a second click adds nothing. Gives them all. */
async function importCharacters(): Promise<Actor.Implementation[]> {
  const packs = CHARACTER_PACKS.flatMap((name) => game.packs.get(`triweave.${name}`) ?? []).filter(
    isPackShown,
  );
  const documents = await Promise.all(packs.map((pack) => pack.getDocuments()));
  const ready = documents.flatMap((found) =>
    found.flatMap((actor) => (actor instanceof Actor ? [actor] : [])),
  );
  const copyOf = ({ uuid }: Actor.Implementation) =>
    game.actors.find((actor) => valueAt(actor, "_stats.compendiumSource") === uuid);
  const missing = ready.filter((actor) => !copyOf(actor));
  if (missing.length) {
    await Actor.implementation.createDocuments(missing.map((actor) => game.actors.fromCompendium(actor)));
    notify("info", [t("welcome.imported", { count: missing.length })]);
  }
  return ready.flatMap((actor) => copyOf(actor) ?? []);
}

let starting: Promise<void> | undefined;

/** The welcome card's button: the characters, the guide, and a sheet to cast from. */
export function getStarted(): Promise<void> {
  const start = async () => {
    const [first] = await importCharacters();
    await openGuide();
    await openSheet(first);
  };
  return (starting ??= start().finally(() => (starting = undefined)));
}
