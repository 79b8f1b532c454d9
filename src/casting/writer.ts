import type { MessageMode } from "../../types/foundry-14.ts";
import { cardOf } from "../data/card-model.ts";
import { actorUuidOf } from "../rules/model/documents.ts";
import type { Order } from "../rules/pipeline/plan.ts";
import type { Procedure } from "../rules/pipeline/procedure.ts";
import { procedureOf } from "../rules/procedures.ts";
import { listOf, t } from "../rules/text.ts";
import type { Committed } from "./engine/commit.ts";
import { start } from "./engine/start.ts";
import { type Step, takeStep } from "./engine/step.ts";
import { type Posted, refuse, type Refused } from "./engine/table.ts";
import { foundryTable } from "./foundry-table.ts";
import { loadLibrary } from "./library.ts";
import { actorAt } from "./lookup.ts";
import { notify } from "./reader.ts";

/** Everything that this client writes goes through one queue, so each step sees the last one's result. */
const queue = new foundry.utils.Semaphore(1);

export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  return queue.add(task);
}

/** Cards whose latest state could not be stored. The next step starts from here, so nothing is paid twice. */
const unsaved = new Map<string, Posted>();

export function postedOf(id: string): Posted | undefined {
  const message = game.messages.get(id);
  const card = message && cardOf(message);
  if (!message || !card) return undefined;
  const sealed = game.users.get(message._stats.lastModifiedBy ?? "")?.isGM ?? false;
  return unsaved.get(id) ?? { id, author: message.author?.id ?? "", blind: message.blind, sealed, card };
}

function conclude(outcome: Committed | Refused): Refused | undefined {
  if ("refused" in outcome) return outcome;
  const { posted, written, saved } = outcome;
  if (saved) unsaved.delete(posted.id);
  else {
    unsaved.set(posted.id, posted);
    const changes = listOf(written.filter(({ change }) => !change.shown).map(({ change }) => change.label));
    notify("error", [t(written.length ? "card.unsavedChanges" : "card.unsaved", { changes })]);
  }
  const message = game.messages.get(posted.id);
  for (const { change, before, after } of written) {
    if (!message || !change.damage || change.op !== "delta") continue;
    const dealt = {
      target: actorAt(actorUuidOf(change.doc)),
      path: change.path,
      before: Number(before),
      after: Number(after),
    };
    Hooks.callAll("triweave.postDamage", dealt, message);
  }
  return undefined;
}

/** Posts a new card from this client. */
export async function writeCard(
  procedure: Procedure,
  order: Order,
  mode: MessageMode,
  overrule: boolean,
): Promise<ChatMessage.Implementation | Refused> {
  await loadLibrary();
  const id = foundry.utils.randomID();
  const posting = { id, blind: mode === "blind", overrule };
  const refused = await inTurn(async () =>
    conclude(await start(foundryTable(order.actor, mode), procedure, order, posting)),
  );
  return refused ?? game.messages.get(id) ?? refuse(t("card.unsaved"));
}

/** Takes a step on a card at this client, on behalf of `sender`. */
export async function writeStep(id: string, sender: string, step: Step): Promise<Refused | undefined> {
  await loadLibrary();
  return inTurn(async () => {
    const posted = postedOf(id);
    if (!posted) return refuse(t("card.unreadable"));
    return conclude(
      await takeStep(
        foundryTable(posted.card.actor),
        procedureOf(posted.card.procedure),
        posted,
        sender,
        step,
      ),
    );
  });
}
