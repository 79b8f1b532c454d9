import type { MessageMode } from "../../types/foundry-14.ts";
import { cardModelOf } from "../data/card-model.ts";
import { APPLY_AT_ONCE } from "../rules/model/settings.ts";
import type { Choices } from "../rules/pipeline/form.ts";
import { type Order, planOf } from "../rules/pipeline/plan.ts";
import { impossible, type Procedure, type Trigger } from "../rules/pipeline/procedure.ts";
import { t } from "../rules/text.ts";
import { whyBarred } from "./engine/authority.ts";
import { owedBy } from "./engine/owed.ts";
import { refuse, type Refused } from "./engine/table.ts";
import { foundryTable } from "./foundry-table.ts";
import type { CastEvent } from "./hooks.ts";
import { actorAt } from "./lookup.ts";
import { sendStep } from "./steps.ts";
import { measured, userTargets } from "./targets.ts";
import { world } from "./world.ts";
import { postedOf, writeCard } from "./writer.ts";

export interface Cast {
  actor?: string;
  source?: string;
  /** Actor UUIDs. The user's own targets unless stated. */
  targets?: string[];
  choices?: Choices;
  /** The user's own message mode unless stated. */
  mode?: MessageMode;
  /** Go ahead though the rules refuse: at once for a GM, and by asking the GM for anyone else. */
  overrule?: boolean;
  trigger?: Trigger;
}

export const orderOf = ({ actor, source, targets = userTargets(), choices, trigger }: Cast): Order => ({
  actor,
  source,
  choices,
  trigger,
  targets: measured(actor, targets),
});

/** A plan shows its actor's numbers, so it is only for someone who could go on to post it. */
export function planNow(procedure: Procedure, cast: Cast, lenient = false) {
  const table = foundryTable(cast.actor);
  const barred = whyBarred(table, procedure, cast.actor);
  return barred ? impossible(barred) : planOf(table.world, procedure, orderOf(cast), lenient);
}

/** Whether the card waits only for a client that can write what its author is already allowed to change. */
function gmCanFinish(message: ChatMessage.Implementation): boolean {
  const card = postedOf(message.id ?? "")?.card;
  if (!card || game.user.isGM || !game.users.activeGM || cardModelOf(message)?.state !== "waiting")
    return false;
  return world.setting(APPLY_AT_ONCE) || owedBy(card).changes.some(({ op }) => op === "delete");
}

/** The one way in: every sheet, macro, link and trigger posts its card through here. */
export async function post(procedure: Procedure, cast: Cast): Promise<ChatMessage.Implementation | Refused> {
  const event: CastEvent = {
    procedure: procedure.id,
    actor: cast.actor ? actorAt(cast.actor) : undefined,
    source: cast.source,
    targets: [...(cast.targets ?? userTargets())],
    choices: { ...cast.choices },
  };
  if (!Hooks.call("triweave.preCast", event)) return refuse(t("refusal.vetoed"));
  const order = orderOf({ ...cast, targets: event.targets, choices: event.choices });
  const mode = cast.mode ?? game.settings.get("core", "messageMode");
  const message = await writeCard(procedure, order, mode, cast.overrule ?? false);
  if ("refused" in message) return message;
  if (gmCanFinish(message)) await sendStep(message, { do: "settle" });
  Hooks.callAll("triweave.postCast", message, event);
  return message;
}
