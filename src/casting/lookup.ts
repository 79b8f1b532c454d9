import { attempt } from "es-toolkit";

/** A world or token actor, item or effect. Undefined if it has been deleted, or is in a compendium. */
export function documentAt(
  uuid: string,
): Actor.Implementation | Item.Implementation | ActiveEffect.Implementation | undefined {
  if (!/^(Actor|Item|Scene)\./.test(uuid)) return undefined;
  // Core throws for the actor of a token that has since been linked, though not strict.
  const [, found] = attempt(() => foundry.utils.fromUuidSync(uuid, { strict: false }));
  return found instanceof Actor || found instanceof Item || found instanceof ActiveEffect ? found : undefined;
}

export function actorAt(uuid: string): Actor.Implementation | undefined {
  const found = documentAt(uuid);
  return found instanceof Actor ? found : undefined;
}
