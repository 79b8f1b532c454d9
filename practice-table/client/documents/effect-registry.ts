import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import type { CombatMoment } from "./effect-duration.ts";

function everyActor(): Actor[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...unlinked.flatMap((token) => token.actor ?? [])];
}

/** `ActiveEffect.registry`. Every client counts durations down, and the active GM alone writes an expiry. */
export const registry = {
  async refresh(event: string, moment: CombatMoment = {}): Promise<void> {
    const tracked = everyActor().flatMap((actor) =>
      actor.appliedEffects.filter((effect) => effect.isExpiryTrackable),
    );
    const due = tracked.filter((effect) => {
      const { remaining, value } = effect.updateDuration(moment);
      return (remaining <= 0 || value === Infinity) && effect.isExpiryEvent(event, moment);
    });
    if (!game.user.isActiveGM) return;
    const { expiryAction } = CONFIG.ActiveEffect;
    await Promise.all(
      due.map(async (effect) => {
        if (expiryAction === "delete") await effect.delete();
        else if (expiryAction === "update") await effect.update({ "duration.expired": true });
      }),
    );
  },
};
