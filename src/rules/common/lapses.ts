import { endedBy } from "../effects/lasting.ts";
import { type ActorDoc, actorUuidOf } from "../model/documents.ts";
import type { Subject } from "../model/subject.ts";
import type { World } from "../model/world.ts";
import { t } from "../text.ts";

/** What an actor can no longer sustain, and the effects on them whose parent or anchor is gone. Undefined if neither. */
export function lapsesOf(world: World, actor: ActorDoc, self: Subject) {
  const gone = (uuid: string) =>
    self.broken?.includes(uuid) || !world.actor(actorUuidOf(uuid))?.items.some((item) => item.uuid === uuid);
  const lapsed = actor.effects.flatMap(({ uuid: effect, sustain }) => {
    if (!sustain) return [];
    const status = self.statuses.find((id) => endedBy(sustain, id));
    if (status) return [{ effect, why: t(`condition.${status}`) }];
    return sustain.through.some(gone) ? [{ effect, why: t("effect.sourceGone") }] : [];
  });
  const running = (uuid: string) =>
    world.actor(actorUuidOf(uuid))?.effects.some((effect) => effect.uuid === uuid);
  const orphans = actor.effects
    .filter(
      ({ parent, anchor, sustain }) => (parent && !running(parent)) || (anchor && !sustain && gone(anchor)),
    )
    .map(({ uuid }) => uuid);
  return lapsed.length || orphans.length ? { lapsed, orphans } : undefined;
}
