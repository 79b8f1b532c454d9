import { emptyResult } from "../../rules/pipeline/card.ts";
import { type Order, planOf } from "../../rules/pipeline/plan.ts";
import { ALLOW } from "../../rules/pipeline/play.ts";
import type { Procedure } from "../../rules/pipeline/procedure.ts";
import { t } from "../../rules/text.ts";
import { authorityOf, whyBarred } from "./authority.ts";
import { commit, type Committed, takeBack } from "./commit.ts";
import { replay } from "./replay.ts";
import { rollsToShow } from "./rolls.ts";
import { type Posted, refuse, type Refused, type Table } from "./table.ts";

export interface Posting {
  id: string;
  blind: boolean;
  /** Go ahead despite refusals: at once for a GM, and as a request to the GM for anyone else. */
  overrule?: boolean;
}

/** Plans, plays as far as it can, and posts a new card together with its payment. */
export async function start(
  table: Table,
  procedure: Procedure,
  order: Order,
  { id, blind, overrule }: Posting,
): Promise<Committed | Refused> {
  const { user, world } = table;
  const actor = procedure.suits ? order.actor : undefined;
  const barred = whyBarred(table, procedure, actor);
  if (barred) return refuse(barred);

  const planned = planOf(world, procedure, order);
  if ("impossible" in planned) return refuse(planned.impossible);
  const { plan, problems, refusals } = planned;
  if (problems.length) return refuse(...problems);
  if (refusals.length && !overrule) return refuse(...refusals);

  const answers = Object.fromEntries(refusals.length && table.isGM(user) ? [[ALLOW, { option: ALLOW }]] : []);
  const posted: Posted = {
    id,
    author: user,
    blind,
    sealed: table.isGM(user),
    card: {
      procedure: procedure.id,
      version: procedure.version,
      actor: actor ?? null,
      accent: (actor && world.actor(actor)?.type) ?? "npc",
      title: plan.title,
      img: plan.img,
      clock: world.clock,
      input: JSON.parse(JSON.stringify(plan.input)),
      costs: (plan.costs ?? []).filter(({ amount }) => amount),
      refusals,
      facts: { throws: {}, answers, dials: {}, reads: {} },
      result: emptyResult(),
      ledger: [],
      failed: false,
      undone: false,
    },
  };
  const authority = authorityOf(table, posted, user);
  const { card, rolled, halted } = await replay(table, procedure, posted, {
    mayChange: authority.actor,
    roll: (need) =>
      table.roll(need, !blind && !need.secret && !order.trigger && table.owns(user, need.actor)),
    damage: (need) => table.damage(need),
  });
  if (halted) return refuse(t("refusal.vetoed"));
  // With no dice and no questions there is no outcome to hide. Held back, a purchase could be paid for twice.
  const foregone = !Object.keys(rolled).length && !card.result.requests.length;
  const writer = foregone ? authorityOf(table, { ...posted, blind: false }, user) : authority;
  const done = await commit(table, { ...posted, card }, writer, { rolls: rollsToShow(posted, rolled) });
  if ("refused" in done || done.stored) return done;

  // With no card there is no Undo, so whatever was paid goes back now.
  const back = await takeBack(table, done.posted, writer, true);
  if ("refused" in back || back.stored) return back;
  const written = back.posted.card.ledger;
  return written.length ? { ...back, written } : refuse(t("card.unsaved"));
}
