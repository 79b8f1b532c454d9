import { cardModelOf } from "../data/card-model.ts";
import { uuidOf } from "../data/snapshot.ts";
import { valueAt } from "../rules/paths.ts";
import type { Trigger } from "../rules/pipeline/procedure.ts";
import { PROCEDURES } from "../rules/procedures.ts";
import { UNIT_SECONDS } from "../rules/units.ts";
import { type Cast, planNow, post } from "./cast.ts";
import { asksTheDeleted } from "./engine/owed.ts";
import { everyActor } from "./stage.ts";
import { world } from "./world.ts";
import { inTurn, postedOf, writeStep } from "./writer.ts";

/** A card that asks someone who has been deleted goes on without them, as if its author had retried it. */
async function closeOrphans(): Promise<void> {
  for (const message of game.messages.filter((card) => cardModelOf(card)?.state === "waiting")) {
    const posted = postedOf(message.id);
    if (posted && asksTheDeleted({ world }, posted.card))
      await writeStep(posted.id, posted.author, { do: "settle" });
  }
}

/** Runs what a turn, the clock or an edit sets off. Only the active GM's client calls it, so it runs once. */
export async function runTriggers(trigger: Trigger, actors = everyActor()): Promise<void> {
  // A card that is being written may be about to deal with this itself.
  await inTurn(() => Promise.resolve());
  if (trigger.on === "change") await closeOrphans();
  const procedures = PROCEDURES.filter(({ triggers }) => triggers?.includes(trigger.on));
  for (const actor of actors) {
    for (const procedure of procedures) {
      const cast: Cast = {
        actor: uuidOf(actor),
        targets: [],
        trigger,
        mode: actor.hasPlayerOwner ? "public" : "gm",
      };
      if (!("impossible" in planNow(procedure, cast))) await post(procedure, cast);
    }
  }
}

/** When the clock goes back, effects whose deadlines are ahead again come back into force. */
export async function reviveEffects(): Promise<void> {
  for (const actor of everyActor()) {
    const revived = actor.effects.filter(({ _source: source }) => {
      const length =
        Number(valueAt(source, "duration.value")) *
        (UNIT_SECONDS[String(valueAt(source, "duration.units"))] ?? NaN);
      return (
        valueAt(source, "duration.expired") === true &&
        Number(valueAt(source, "start.time")) + length > game.time.worldTime
      );
    });
    const updates = revived.map(({ id }) => ({ _id: id, "duration.expired": false }));
    if (updates.length) await actor.updateEmbeddedDocuments("ActiveEffect", updates);
  }
}
