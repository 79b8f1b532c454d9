import * as v from "valibot";
import { type Card, Throw } from "../../rules/pipeline/card.ts";
import { APPLY, fits, type RollNeed, SKIP } from "../../rules/pipeline/needs.ts";
import type { Procedure } from "../../rules/pipeline/procedure.ts";
import { t } from "../../rules/text.ts";
import { answerRefusals, dialRefusals, KeyedAnswer } from "./answers.ts";
import { authorityOf, isSuspect } from "./authority.ts";
import { commit, type Committed, takeBack } from "./commit.ts";
import { asksTheDeleted } from "./owed.ts";
import { replay, type Replayed, type Supplies } from "./replay.ts";
import { rollsToShow } from "./rolls.ts";
import { type Posted, refuse, type Refused, type Rolled, type Table } from "./table.ts";

const force = v.optional(v.boolean());

/** All that one client may ask of a card. None of it says what to write. */
export const Step = v.variant("do", [
  v.object({
    do: v.literal("answer"),
    answers: v.array(KeyedAnswer),
    /** The answerer's own dice, thrown at their client. */
    rolled: v.optional(v.record(v.string(), v.object({ ...Throw.entries, json: v.optional(v.string()) }))),
    force,
  }),
  v.object({
    do: v.literal("amend"),
    dials: v.record(v.string(), v.pipe(v.number(), v.safeInteger())),
    force,
  }),
  /** Writes whatever is owed and the sender may allow: both Retry and Apply. */
  v.object({ do: v.literal("settle"), force }),
  v.object({ do: v.literal("undo"), force }),
]);
export type Step = v.InferOutput<typeof Step>;

function withFacts(posted: Posted, facts: Partial<Posted["card"]["facts"]>): Posted {
  return { ...posted, card: { ...posted.card, facts: { ...posted.card.facts, ...facts } } };
}

/** Those whose leave the card has asked, and whom skipping somebody else must not answer for. */
function leftOpen({ result }: Card, step: Step): (string | null)[] {
  const skips = step.do === "answer" && step.answers.every(({ option }) => option === SKIP);
  return skips
    ? result.requests.filter(({ key }) => key.startsWith(`${APPLY}:`)).map(({ actor }) => actor)
    : [];
}

/** Replays the card, then again after each answer, so that each is checked against what is really open. */
async function answered(
  table: Table,
  procedure: Procedure,
  posted: Posted,
  sender: string,
  answers: KeyedAnswer[],
  supplies: Supplies,
): Promise<Replayed | Refused> {
  // The first replay asks nobody's leave, or it would answer for them the question that they are answering.
  let state = await replay(
    table,
    procedure,
    posted,
    answers.length ? { ...supplies, mayChange: () => false } : supplies,
  );
  let { rolled } = state;
  for (const [index, { key, ...answer }] of answers.entries()) {
    if (state.halted) break;
    const current = { ...posted, card: state.card };
    const refusals = answerRefusals(table, current, sender, { key, ...answer });
    // One answer of several may close the others, as the first counter does. So may deleting an actor.
    if (refusals.length && index === 0 && !asksTheDeleted(table, posted.card)) return refuse(...refusals);
    if (refusals.length) continue;
    state = await replay(
      table,
      procedure,
      withFacts(current, { answers: { ...state.card.facts.answers, [key]: answer } }),
      supplies,
    );
    rolled = { ...rolled, ...state.rolled };
  }
  return { ...state, rolled };
}

/** Throws, at the answerer's client, those of their own dice that their answers lead straight to. */
export async function ownDice(
  table: Table,
  procedure: Procedure,
  posted: Posted,
  answers: KeyedAnswer[],
): Promise<{ rolled: Record<string, Rolled> } | Refused> {
  const mine = (actor: string) => table.owns(table.user, actor);
  let vetoed = false;
  const outcome = await answered(table, procedure, posted, table.user, answers, {
    mayChange: mine,
    damage: ({ amount }) => amount,
    async roll(need) {
      if (need.secret || !mine(need.actor)) return undefined;
      const dice = await table.roll(need, !posted.blind && answers.length === 1);
      vetoed = !dice;
      return dice;
    },
  });
  return vetoed ? refuse(t("refusal.vetoed")) : outcome;
}

function undo(
  table: Table,
  posted: Posted,
  sender: string,
  forced: boolean,
): Promise<Committed | Refused> | Refused {
  const { card, blind } = posted;
  const authority = authorityOf(table, posted, sender, [sender]);
  const own = !blind && card.actor !== null && table.owns(sender, card.actor);
  if (!table.isGM(sender) && !own) return refuse(t("refusal.notYours"));
  if (!card.ledger.every((entry) => authority.change(entry))) return refuse(t("refusal.undoNeedsGM"));
  return takeBack(table, posted, authority, forced);
}

/** Takes one step on a card, on behalf of its sender. Taking the same step again changes nothing. */
export async function takeStep(
  table: Table,
  procedure: Procedure | undefined,
  posted: Posted,
  sender: string,
  step: Step,
): Promise<Committed | Refused> {
  const { card } = posted;
  const gm = table.isGM(sender);
  const forced = gm && step.force === true;
  if (isSuspect(table, posted) && !forced) return { refused: [t("refusal.edited")], forceable: true };
  if (card.undone && !(card.failed && step.do === "settle")) return refuse(t("refusal.undone"));
  if (step.do === "undo" || card.undone) return undo(table, posted, sender, forced);
  if (procedure?.version !== card.version) return refuse(t("refusal.outdated"));
  if (step.do === "amend" && !gm) return refuse(t("refusal.gmOnly"));
  // Once a player's client had written it, what the card did to others would look forged.
  if (!table.isGM(table.user) && isSuspect(table, { ...posted, sealed: false }))
    return refuse(t("refusal.needsGM"));

  const offered = step.do === "answer" ? (step.rolled ?? {}) : {};
  const roll = async (need: RollNeed) => {
    const dice = offered[need.key];
    const theirs = dice && !need.secret && table.owns(sender, need.actor) && fits(need.dice, dice.faces);
    return theirs ? dice : table.roll(need, false);
  };
  const authority = authorityOf(table, posted, sender);
  const amended =
    step.do === "amend" ? withFacts(posted, { dials: { ...card.facts.dials, ...step.dials } }) : posted;
  const outcome = await answered(
    table,
    procedure,
    amended,
    sender,
    step.do === "answer" ? step.answers : [],
    {
      mayChange: (actor) => authority.actor(actor) && !leftOpen(card, step).includes(actor),
      roll,
      damage: (need) => table.damage(need),
    },
  );
  if ("refused" in outcome) return outcome;
  if (outcome.halted) return refuse(t("refusal.vetoed"));
  const mistakes = step.do === "amend" ? dialRefusals([card, outcome.card], step.dials) : [];
  if (mistakes.length) return refuse(...mistakes);
  return commit(table, { ...posted, card: outcome.card }, authority, {
    rolls: rollsToShow(posted, outcome.rolled),
    force: forced,
  });
}
