import * as v from "valibot";
import type { Modifier } from "../dice/modifiers.ts";
import { type ActorDoc, effectsTagged } from "../model/documents.ts";
import type { Clock } from "../model/world.ts";
import type { EffectSpec } from "../pipeline/changes.ts";
import type { Script } from "../pipeline/script.ts";

// A boon is a bonus that waits for one declared roll, as a chorus's does. In combat it serves the
// following round only; outside combat it serves the next action, and is gone after it either way.

const BOON = "boon";

const Boon = v.object({
  /** The id of one of the actor's rollables. */
  roll: v.string(),
  value: v.number(),
  due: v.nullable(v.object({ combat: v.string(), round: v.number() })),
});

/** The boons that an action uses up, for its procedure's input. */
export const Spent = v.optional(v.array(v.object({ uuid: v.string(), name: v.string() })), []);
export type Spent = v.InferOutput<typeof Spent>;

export const boonsOf = (actor: ActorDoc) => effectsTagged(actor, BOON, Boon);

export function grantBoon(
  card: Script,
  actor: string,
  look: Pick<EffectSpec, "name" | "img" | "statuses">,
  roll: string,
  value: number,
): void {
  const { combat } = card.clock;
  const due = combat && { combat: combat.id, round: combat.round + 1 };
  card.addEffect(actor, {
    ...look,
    duration: combat ? { rounds: 1, until: "roundEnd" } : undefined,
    flags: { tag: BOON, data: { roll, value, due } },
  });
}

/** For an action that makes these rolls: its bonus, the roll that takes it, and what it uses up. */
export function boonFor(actor: ActorDoc, { combat }: Clock, rolls: (string | undefined)[]) {
  const ready = boonsOf(actor).filter(
    ({ data: { due } }) => !due || (due.combat === combat?.id && due.round === combat.round),
  );
  const fitting = ready.filter(({ data }) => rolls.includes(data.roll));
  const [best] = fitting.toSorted((a, b) => b.data.value - a.data.value);
  const modifiers: Modifier[] = best ? [{ label: best.name, value: best.data.value }] : [];
  const spent: Spent = ready
    .filter((boon) => !boon.data.due || fitting.includes(boon))
    .map(({ uuid, name }) => ({ uuid, name }));
  return { modifiers, roll: rolls.indexOf(best?.data.roll), spent };
}

export function spendBoons(card: Script, spent: Spent): void {
  for (const { name, uuid } of spent) card.remove(name, uuid, { cost: true });
}
