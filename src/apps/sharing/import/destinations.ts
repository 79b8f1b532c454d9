import { deburr } from "es-toolkit";
import { say } from "../../../casting/reader.ts";
import { uuidOf } from "../../../data/snapshot.ts";
import { sameName } from "../../../rules/names.ts";
import { stableId } from "../../../rules/pipeline/ids.ts";
import { t, type Text } from "../../../rules/text.ts";
import { Advantage, SpellModifier } from "../../../rules/weaver/items.ts";
import {
  type ActorEntry,
  compare,
  type Entry,
  identityOf,
  importOver,
  type Reading,
  rowFor,
} from "../../../sharing/index.ts";
import { actorsWhere, foreignTo, itemPacks, itemsIn, type Pack } from "../shelves.ts";
import { type Home, type Plan, stored } from "./plan.ts";
import { creationOf } from "./write.ts";

export const NEW = "new";

export interface Destination {
  value: string;
  label: Text;
  /** The name of what is already there. */
  name?: string;
  /** `title` names a new compendium. */
  plan(title: string): Plan | Promise<Plan>;
}

const worldPacks = () => itemPacks().filter(({ metadata }) => metadata.packageType === "world");

async function intoPack(reading: Reading, pack: Pack): Promise<Plan> {
  const named = new Set(reading.entries.map(identityOf));
  const namesakes = await itemsIn(pack, (item) => named.has(identityOf(item)));
  return {
    home: { pack },
    rows: compare(reading, namesakes.map(stored)),
    notes: reading.notes,
    refusal: pack.locked ? t("import.locked", { name: pack.title }) : undefined,
  };
}

async function createPack(label: string): Promise<Home> {
  // A pack's name is a folder's, so it takes only plain letters. The hash keeps apart labels that have none.
  const letters =
    deburr(label)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const name = [...letters, ""].join("-").slice(0, 40) + stableId(label).slice(-6);
  const { CompendiumCollection } = foundry.documents.collections;
  return { pack: await CompendiumCollection.createCompendium({ type: "Item", label, name }) };
}

/** A compendium that already has the title is used again. */
function intoNewPack(reading: Reading, title: string): Plan | Promise<Plan> {
  const namesake = worldPacks().find((pack) => sameName(pack.title, title));
  if (namesake) return intoPack(reading, namesake);
  return {
    home: () => createPack(title.trim()),
    rows: compare(reading, []),
    notes: reading.notes,
    refusal: title.trim() ? undefined : t("import.needsTitle"),
  };
}

function ontoActor({ entries, invalid, notes }: Reading, actor: Actor.Implementation): Plan {
  const misfit = (entry: Entry) =>
    SpellModifier.is(entry) || Advantage.is(entry) ? t("import.forgeOnly") : foreignTo(actor, entry);
  const leftOut = entries.flatMap((entry) => {
    const message = misfit(entry);
    return message ? { where: entry.name, message } : [];
  });
  const fitting = entries.filter((entry) => !misfit(entry));
  return {
    home: { actor },
    rows: compare({ entries: fitting, invalid }, actor.items.map(stored)),
    notes: [...leftOut, ...notes],
  };
}

function overActor({ invalid, notes }: Reading, entry: ActorEntry, actor: Actor.Implementation): Plan {
  const existing = stored(actor);
  const { rows, kept } = importOver({ ...existing, items: actor.items.map(stored) }, entry);
  return {
    home: { actor },
    character: rowFor(entry, existing),
    rows: [...rows, ...compare<never>({ entries: [], invalid }, [])],
    kept,
    notes,
  };
}

function asNewActor({ invalid, notes }: Reading, entry: ActorEntry, created: (uuid: string) => void): Plan {
  async function home(): Promise<Home> {
    const actor = await Actor.implementation.create(creationOf(game.documentTypes.Actor, entry));
    if (!actor) throw new Error(say(t("import.notCreated", { name: entry.name })));
    created(actor.uuid);
    return { actor };
  }
  const rows = compare<never>({ entries: entry.items, invalid }, []);
  return { home, character: { status: "new", entry }, rows, notes };
}

/** Where this user may put a file. `opener` is the actor whose sheet asked; `created` hears of a new one. */
export function destinationsOf(
  reading: Reading,
  opener: string,
  created: (uuid: string) => void,
): Destination[] {
  const [character] = reading.actors;
  const actors = actorsWhere(
    ({ isOwner, type }) => isOwner && type === (character?.type ?? type),
    opener,
  ).map((actor) => ({
    value: uuidOf(actor),
    label: t("import.actor", { name: actor.name }),
    name: character && actor.name,
    plan: () => (character ? overActor(reading, character, actor) : ontoActor(reading, actor)),
  }));
  if (character) {
    const plan = () => asNewActor(reading, character, created);
    return [
      ...(game.user.can("ACTOR_CREATE") ? [{ value: NEW, label: t("import.newActor"), plan }] : []),
      ...actors,
    ];
  }
  const plan = (title: string) => intoNewPack(reading, title);
  const packs = worldPacks()
    .filter((pack) => pack.testUserPermission(game.user, "OWNER"))
    .map((pack) => ({
      value: pack.collection,
      label: t("import.pack", { name: pack.title }),
      name: pack.title,
      plan: () => intoPack(reading, pack),
    }));
  return [...(game.user.isGM ? [{ value: NEW, label: t("import.newPack"), plan }] : []), ...packs, ...actors];
}
