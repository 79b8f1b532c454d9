import * as v from "valibot";
import { procedureOf } from "../rules/procedures.ts";
import { t, Text } from "../rules/text.ts";
import { ownDice, Step } from "./engine/step.ts";
import { refuse, type Refused } from "./engine/table.ts";
import { foundryTable } from "./foundry-table.ts";
import { loadLibrary } from "./library.ts";
import { postedOf, writeStep } from "./writer.ts";

const TIMEOUT = 20_000;

const Query = v.object({ message: v.string(), step: Step });
const Reply = v.nullish(v.object({ refused: v.array(Text), forceable: v.optional(v.boolean()) }));

/** The active GM's end of a step. Foundry says who sent it; nothing in the data is believed about that. */
export async function receiveStep(
  data: unknown,
  sender: User.Implementation | undefined,
): Promise<Refused | null> {
  const query = v.safeParse(Query, data);
  if (!sender?.id || !query.success || !game.user.isActiveGM) return refuse(t("refusal.badQuery"));
  return (await writeStep(query.output.message, sender.id, query.output.step)) ?? null;
}

async function route(
  message: ChatMessage.Implementation,
  id: string,
  step: Step,
): Promise<Refused | undefined> {
  const gm = game.users.activeGM;
  if (!gm || gm.isSelf)
    return message.isAuthor || gm ? writeStep(id, game.user.id, step) : refuse(t("refusal.needsGM"));
  try {
    return (
      v.parse(Reply, await gm.query("triweave.step", { message: id, step }, { timeout: TIMEOUT })) ??
      undefined
    );
  } catch (error) {
    return refuse(t("refusal.noReply", { cause: error instanceof Error ? error.message : String(error) }));
  }
}

/** Sends a step to whoever writes this card: the active GM, or with none, its author. */
export async function sendStep(
  message: ChatMessage.Implementation,
  given: Step,
): Promise<Refused | undefined> {
  const parsed = v.safeParse(Step, given);
  if (!parsed.success) return refuse(v.summarize(parsed.issues));
  const step = parsed.output;
  const posted = postedOf(message.id ?? "");
  if (!posted) return refuse(t("card.unreadable"));
  if (!game.users.activeGM && !message.isAuthor) return refuse(t("refusal.needsGM"));
  if (step.do === "undo" && !Hooks.call("triweave.preUndo", message)) return refuse(t("refusal.vetoed"));

  const procedure = procedureOf(posted.card.procedure);
  if (step.do === "answer" && procedure?.version === posted.card.version && !posted.card.undone) {
    await loadLibrary();
    const dice = await ownDice(foundryTable(posted.card.actor), procedure, posted, step.answers);
    if ("refused" in dice) return dice;
    step.rolled = dice.rolled;
  }
  const refused = await route(message, posted.id, step);
  if (!refused && step.do === "undo") Hooks.callAll("triweave.postUndo", message);
  return refused;
}
