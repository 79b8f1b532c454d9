import { momentOf } from "../../rules/model/world.ts";
import { type Card, emptyResult } from "../../rules/pipeline/card.ts";
import type { DamageNeed, RollNeed } from "../../rules/pipeline/needs.ts";
import { play } from "../../rules/pipeline/play.ts";
import type { Procedure } from "../../rules/pipeline/procedure.ts";
import { Script } from "../../rules/pipeline/script.ts";
import type { Posted, Rolled, Table } from "./table.ts";

export interface Supplies {
  mayChange(actor: string): boolean;
  /** Undefined stops the replay. */
  roll(need: RollNeed): Promise<Rolled | undefined>;
  damage(need: DamageNeed): number;
}

export interface Replayed {
  card: Card;
  /** The dice thrown during this replay, by key. */
  rolled: Record<string, Rolled>;
  /** It stopped for dice that it was not given, so its result is incomplete. */
  halted: boolean;
}

/** Runs a card's procedure from its start on the facts that it has, gathering those that it lacks. */
export async function replay(
  { world }: Table,
  procedure: Procedure,
  { id, card: stored }: Posted,
  supplies: Supplies,
): Promise<Replayed> {
  const card = { ...stored, facts: structuredClone(stored.facts), result: emptyResult() };
  const { facts, result, ledger, clock } = card;
  const script = new Script({ id, clock, world, facts, result, ledger, mayChange: supplies.mayChange });
  const rolled: Replayed["rolled"] = {};
  let halted = false;
  for (const need of play(script, procedure, card)) {
    if (need.need === "answer") break;
    if (need.need === "damage") {
      facts.reads[need.key] = supplies.damage(need);
      continue;
    }
    const dice = await supplies.roll(need);
    halted = !dice;
    if (!dice) break;
    rolled[need.key] = dice;
    facts.throws[need.key] = { faces: dice.faces, bonus: dice.bonus };
  }
  const now = momentOf(world.clock);
  for (const offer of result.offers) {
    const earlier = stored.result.offers.find(({ key }) => key === offer.key);
    offer.moment = earlier ? earlier.moment : now === momentOf(clock) ? undefined : now;
  }
  // As it will be stored, so that changes compare equal to those in the ledger.
  return { card: JSON.parse(JSON.stringify(card)), rolled, halted };
}
