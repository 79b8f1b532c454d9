import type { ActorDoc } from "../model/documents.ts";
import type { WitchContext } from "./action.ts";
import { Witch } from "./witch.ts";

/** Covens and the names on tokens are typed, so case and stray spaces do not count. */
export const plain = (name: string): string => name.trim().toLowerCase();

export const sameCoven = (one: ActorDoc, other: ActorDoc): boolean =>
  Witch.is(one) && Witch.is(other) && plain(one.system.coven) === plain(other.system.coven);

/** A witch whom this one may call on: of her coven or the party, or with a sheet that she may read. */
export function isFellow({ world, actor }: WitchContext, other: ActorDoc): boolean {
  if (!Witch.is(other)) return false;
  if (world.mayKnow(other.uuid)) return true;
  const party = world.party().map(({ uuid }) => uuid);
  if (party.includes(other.uuid)) return true;
  // Two witches with no coven are not thereby sisters.
  return plain(actor.system.coven) !== "" && sameCoven(actor, other) && world.mayName(other.uuid);
}
