import { settingOf } from "../data/settings.ts";
import { snapshotOf } from "../data/snapshot.ts";
import type { World } from "../rules/model/world.ts";
import { rollablesOf } from "../rules/registry.ts";
import { catalogueOf, tableRows } from "./library.ts";
import { actorAt } from "./lookup.ts";
import { mayKnow, mayName } from "./reader.ts";

function snapshotAt(uuid: string) {
  const actor = actorAt(uuid);
  return actor && snapshotOf(actor);
}

const runningCombat = () => (game.combat?.started ? game.combat : undefined);

/** Those in the scene or the combat; with neither, the world's own actors. */
export function presentActors(): Actor.Implementation[] {
  const placed = [...(game.scenes.current?.tokens ?? []), ...(runningCombat()?.combatants ?? [])];
  const actors = new Set(placed.flatMap(({ actor }) => actor ?? []));
  return actors.size ? [...actors] : game.actors.contents;
}

/** Foundry's documents, as the rules read them. Await `loadLibrary` before its tables and catalogues are needed. */
export const world: World = {
  get clock() {
    const combat = runningCombat();
    return {
      now: game.time.worldTime,
      combat: combat?.id
        ? { id: combat.id, round: combat.round, actor: combat.combatant?.actor?.uuid ?? null }
        : null,
    };
  },
  actor: (uuid) => snapshotAt(uuid)?.doc,
  subject: (uuid) => snapshotAt(uuid)?.subject,
  rollables(uuid) {
    const doc = snapshotAt(uuid)?.doc;
    return doc ? rollablesOf(doc) : [];
  },
  present: () => presentActors().map((actor) => snapshotOf(actor).doc),
  party: () => game.actors.filter((actor) => actor.hasPlayerOwner).map((actor) => snapshotOf(actor).doc),
  mayKnow,
  mayName,
  setting: settingOf,
  table: (setting) => tableRows(settingOf(setting)),
  catalogue: (kind) => catalogueOf(kind.type).filter((item) => kind.is(item)),
};
