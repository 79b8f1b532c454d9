import type { ActorDoc } from "../model/documents.ts";
import { inParty } from "../model/world.ts";
import { nameKey, sameName } from "../names.ts";
import type { WitchContext } from "./action.ts";
import { Witch } from "./witch.ts";

export const sameCoven = (one: ActorDoc, other: ActorDoc): boolean =>
  Witch.is(one) && Witch.is(other) && sameName(one.system.coven, other.system.coven);

/** A witch whom this one may call on: of her coven or the party, or with a sheet that she may read. */
export function isFellow({ world, actor }: WitchContext, other: ActorDoc): boolean {
  if (!Witch.is(other)) return false;
  if (world.mayKnow(other.uuid) || inParty(world, other.uuid)) return true;
  // Two witches with no coven are not thereby sisters.
  return nameKey(actor.system.coven) !== "" && sameCoven(actor, other) && world.mayName(other.uuid);
}
