import type { ActorDoc, Doc } from "../rules/model/documents.ts";
import { readEffect } from "../rules/model/read-effect.ts";
import type { Subject } from "../rules/model/subject.ts";
import { subjectOf } from "../rules/registry.ts";

interface Snapshot {
  doc: ActorDoc;
  subject: Subject | undefined;
}

const snapshots = new WeakMap<Actor.Implementation, Snapshot>();

/** A model's own enumerable properties are its fields, with Active Effects applied. */
const plain = (system: object): unknown => ({ ...system });

/** Foundry also prepares a document that is about to be created, which has no UUID yet. */
export const uuidOf = ({ uuid }: { uuid: string | null }): string => uuid ?? "";

export const itemDoc = ({ uuid, type, name, img, system }: Item.Implementation): Doc => ({
  uuid: uuidOf({ uuid }),
  type,
  name,
  img: img ?? "",
  system: plain(system),
});

/** Takes the plain copy of an actor that the rules read. It holds until the actor's data is next prepared. */
export function takeSnapshot(actor: Actor.Implementation): Snapshot {
  const { type, name, img, system } = actor;
  const doc: ActorDoc = {
    uuid: uuidOf(actor),
    type,
    name,
    img: img ?? "",
    system: plain(system),
    items: actor.items.contents.toSorted((a, b) => a.sort - b.sort).map(itemDoc),
    effects: [...actor.allApplicableEffects()].flatMap((effect) =>
      effect.active ? readEffect(effect.uuid, effect._source) : [],
    ),
  };
  const snapshot = { doc, subject: subjectOf(doc) };
  snapshots.set(actor, snapshot);
  return snapshot;
}

export const snapshotOf = (actor: Actor.Implementation): Snapshot =>
  snapshots.get(actor) ?? takeSnapshot(actor);

export const dropSnapshot = (actor: Actor.Implementation): boolean => snapshots.delete(actor);
