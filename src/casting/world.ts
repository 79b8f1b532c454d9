import { settingOf } from "../data/settings.ts";
import { snapshotOf } from "../data/snapshot.ts";
import type { World } from "../rules/model/world.ts";
import { rollablesOf } from "../rules/registry.ts";
import { who } from "../rules/text.ts";
import { catalogueOf, tableRows } from "./library.ts";
import { actorAt } from "./lookup.ts";
import { mayKnow, mayName, say } from "./reader.ts";
import { actorsAround, combatOf } from "./stage.ts";

function snapshotAt(uuid: string) {
  const actor = actorAt(uuid);
  return actor && snapshotOf(actor);
}

/**
 * Foundry's documents as the rules read them, with the scene and combat of the actor `around`.
 * A procedure awaits `loadLibrary` for its tables and catalogues, and a sheet reads them `withCatalogues`.
 */
export const worldAround = (around?: string | null): World => ({
  get clock() {
    const combat = combatOf(actorAt(around ?? ""));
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
  present: () => actorsAround(actorAt(around ?? "")).map((actor) => snapshotOf(actor).doc),
  hasTurn: (uuid) => combatOf(actorAt(uuid))?.combatants.some(({ actor }) => actor?.uuid === uuid) ?? false,
  party: () => game.actors.filter((actor) => actor.hasPlayerOwner).map((actor) => snapshotOf(actor).doc),
  mayKnow,
  mayName,
  nameOf: (uuid) => say(who(uuid)),
  setting: settingOf,
  table: (setting) => tableRows(settingOf(setting)),
  catalogue: (kind) => catalogueOf(kind.type).filter((item) => kind.is(item)),
});

/** The same, in the scene that this client is viewing. */
export const world = worldAround();
