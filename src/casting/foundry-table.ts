import type { MessageMode } from "../../types/foundry-14.ts";
import { cardModelOf, cardOf } from "../data/card-model.ts";
import { type DamageNeed, formulaOf, type RollNeed } from "../rules/pipeline/needs.ts";
import { writeBatch } from "./batch.ts";
import { buildSource } from "./engine/build.ts";
import type { Rolled, Table } from "./engine/table.ts";
import type { DamageEvent, RollEvent } from "./hooks.ts";
import { actorAt, documentAt } from "./lookup.ts";
import { say } from "./reader.ts";
import { combatOf } from "./stage.ts";
import { worldAround } from "./world.ts";

const whole = (value: unknown): number => (Number.isFinite(value) ? Math.round(Number(value)) : 0);

/** The formula holds nothing but numbers that the rules produced. */
async function roll(
  { actor, label, dice, add = 0, secret }: RollNeed,
  interactive: boolean,
): Promise<Rolled | undefined> {
  const event: RollEvent = {
    actor: actorAt(actor),
    label: say(label),
    dice: structuredClone(dice),
    bonus: 0,
  };
  if (!Hooks.call("triweave.preRoll", event)) return undefined;
  const flat = add ? ` ${add < 0 ? "-" : "+"} ${Math.abs(add)}` : "";
  const thrown = await new foundry.dice.Roll(formulaOf(dice) + flat).evaluate({
    allowInteractive: interactive,
  });
  Hooks.callAll("triweave.postRoll", thrown, event);
  return {
    faces: thrown.dice.map(({ results }) => results.map(({ result }) => result)),
    bonus: whole(event.bonus),
    json: secret ? undefined : JSON.stringify(thrown),
  };
}

function damage({ target, type, style, amount }: DamageNeed): number {
  const event: DamageEvent = { target: actorAt(target), type, style, amount };
  return Hooks.call("triweave.preDamage", event) ? Math.max(0, whole(event.amount)) : 0;
}

/** Core would count an effect's rounds in the combat that the writing client happens to be viewing. */
function startOf(actor: string) {
  const combat = combatOf(actorAt(actor));
  return {
    time: game.time.worldTime,
    combat: combat?.id ?? null,
    combatant: combat?.combatant?.id ?? null,
    initiative: combat?.combatant?.initiative ?? null,
    round: combat?.round ?? null,
    turn: combat?.turn ?? null,
  };
}

/** Binds the engine to Foundry, for a card of the actor `around`. `mode` is for a new card. */
export const foundryTable = (around: string | null | undefined, mode: MessageMode = "public"): Table => ({
  user: game.user.id,
  world: worldAround(around),
  isGM: (user) => game.users.get(user)?.isGM ?? false,
  owns(id, actor) {
    const user = game.users.get(id);
    return user !== undefined && (user.isGM || (actorAt(actor)?.testUserPermission(user, "OWNER") ?? false));
  },
  source(uuid) {
    const found = documentAt(uuid);
    return found && { ...found._source };
  },
  cardsNaming: (uuid) =>
    game.messages.contents.flatMap((message) =>
      cardModelOf(message)?.record.includes(uuid) ? (cardOf(message) ?? []) : [],
    ),
  build: (change) => ({
    ...buildSource(change, say),
    ...(change.op === "effect" && { start: startOf(around ?? "") }),
  }),
  roll,
  damage,
  write: (posted, rolls, writes) => writeBatch(posted, rolls, writes, mode),
});
