import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Combat } from "./combat.ts";
import { registry } from "./effect-registry.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export interface TurnContext {
  round: number;
  turn: number;
  skipped: boolean;
}

/** Walks every turn from one state to a later one. Going back raises no event, so going on again repeats them. */
async function advance(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const refresh = (event: string) => registry.refresh(event, { combat, round, turn });
  const arrived = () => round > to.round || (round === to.round && turn >= (to.turn ?? 0));
  let [round, turn, skipped] = [from.round, from.turn ?? 0, false];
  if (round === 0 && to.round > 0) await refresh("combatStart");
  while (!arrived()) {
    const ending = round > 0 ? combat.turns[turn] : undefined;
    if (ending) await combat._onEndTurn(ending, { round, turn, skipped }).then(() => refresh("turnEnd"));
    if (round > 0 && turn + 1 < combat.turns.length) turn++;
    else {
      if (round > 0)
        await combat._onEndRound({ round, skipped: round !== from.round }).then(() => refresh("roundEnd"));
      [round, turn] = [round + 1, 0];
      await combat._onStartRound({ round, skipped: round !== to.round }).then(() => refresh("roundStart"));
    }
    skipped = !arrived();
    const starting = combat.turns[turn];
    if (starting)
      await combat._onStartTurn(starting, { round, turn, skipped }).then(() => refresh("turnStart"));
  }
}

/** Turn events run on the active GM alone, and so not at all without one. */
export async function runTurnEvents(combat: Combat, previous: TurnState, current: TurnState): Promise<void> {
  if (game.user.isActiveGM) await advance(combat, previous, current);
  else await registry.refresh("turnStart", { combat });
  Hooks.callAll("combatTurnChange", combat, previous, current);
}
