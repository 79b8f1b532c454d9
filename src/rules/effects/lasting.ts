import * as v from "valibot";
import { ROUND_SECONDS, type Style } from "../crossing/styles.ts";
import { CONDITIONS, type Status } from "../model/conditions.ts";
import { actorUuidOf, type EffectDoc, Sustain } from "../model/documents.ts";
import type { Clock, World } from "../model/world.ts";
import type { EffectSpec } from "../pipeline/changes.ts";
import type { Script } from "../pipeline/script.ts";
import { t, type Text } from "../text.ts";
import { MINUTE } from "../units.ts";

/** In combat, under a minute counts in rounds of the tradition that made it. Zero seconds is no limit. */
export function durationOf(seconds: number, style: Style, { combat }: Clock): EffectSpec["duration"] {
  if (seconds <= 0) return undefined;
  if (!combat || seconds >= MINUTE) return { seconds: Math.ceil(seconds) };
  return { rounds: Math.ceil(seconds / ROUND_SECONDS[style]), until: "turnStart" };
}

export const conditionSpec = (status: Status, more: Partial<EffectSpec> = {}): EffectSpec => ({
  name: t(`condition.${status}`),
  img: CONDITIONS[status].img,
  statuses: [status],
  ...more,
});

/** Starts something that the caster keeps going. Give its UUID as `parent` to the effects that end with it. */
export function sustain(
  card: Script,
  caster: string,
  { flags, ...spec }: EffectSpec,
  terms: Partial<Sustain> & Pick<Sustain, "cost">,
): string {
  const whole = { endsOn: [], through: [], on: [], refund: [], ...terms };
  return card.addEffect(caster, { ...spec, flags: { ...flags, caster, sustain: whole } });
}

const Named = v.object({ uuid: v.string(), name: v.string() });

/** An effect, and those that end with it. */
export const Family = v.object({ ...Named.entries, children: v.array(Named) });
type Family = v.InferOutput<typeof Family>;

/** `on` are the actors besides its bearer that may carry its children. */
export function familyOf(world: World, { uuid, name }: EffectDoc, on: string[]): Family {
  const carried = [...new Set([actorUuidOf(uuid), ...on])].flatMap(
    (actor) => world.actor(actor)?.effects ?? [],
  );
  const children = carried.filter(({ parent }) => parent === uuid).map((child) => v.parse(Named, child));
  return { uuid, name, children };
}

/** Ends them all, and says why. False if this card has done so already. */
export function endFamily(card: Script, { uuid, name, children }: Family, why: Text): boolean {
  if (!card.remove(name, uuid)) return false;
  card.say(t("effect.ends", { name, why }));
  for (const child of children) card.remove(child.name, child.uuid);
  return true;
}

const Running = v.array(v.object({ ...Family.entries, sustain: Sustain }));
type Running = v.InferOutput<typeof Running>[number];

/** Ends the actor's sustained effects that `ends` picks, with all that depends on them, and says why. */
export function endSustained(
  card: Script,
  actor: string,
  why: Text,
  ends: (running: Running) => boolean,
): void {
  const running = card.whole.read(`sustained:${actor}`, Running, (world) =>
    (world.actor(actor)?.effects ?? []).flatMap((effect) =>
      effect.sustain ? [{ ...familyOf(world, effect, effect.sustain.on), sustain: effect.sustain }] : [],
    ),
  );
  for (const family of running.filter(ends))
    if (endFamily(card, family, why))
      for (const { pool, amount } of family.sustain.refund) card.adjust(pool, amount);
}

/** Whether a condition of its caster ends something sustained. */
export const endedBy = ({ endsOn }: Sustain, status: string): boolean =>
  status === "unconscious" || status === "dead" || status === "asleep" || endsOn.includes(status);

/** Gives a condition, and ends whatever its bearer can no longer keep going. */
export function inflict(card: Script, actor: string, status: Status, more: Partial<EffectSpec> = {}): void {
  card.addEffect(actor, conditionSpec(status, more));
  endSustained(card, actor, t(`condition.${status}`), (running) => endedBy(running.sustain, status));
}

const Carried = v.array(
  v.object({ ...Named.entries, tag: v.optional(v.string()), statuses: v.array(v.string()) }),
);

/** Removes the actor's effects that `picks` chooses, other than sustained ones. */
export function lift(
  card: Script,
  actor: string,
  picks: (effect: v.InferOutput<typeof Carried>[number]) => boolean,
): void {
  const carried = card.whole.read(`effects:${actor}`, Carried, (world) =>
    v.parse(Carried, world.actor(actor)?.effects.filter((effect) => !effect.sustain) ?? []),
  );
  for (const { name, uuid } of carried.filter(picks)) card.remove(name, uuid);
}

/** A spell never stacks with itself: this removes the bonus that an earlier casting left on the actor. */
export function supersede(card: Script, actor: string, spell: string, bonus: string): void {
  const own = card.created;
  const earlier = card.read("earlier", v.array(v.string()), (world) =>
    (world.actor(actor)?.effects ?? [])
      .filter(({ name, caster, bonuses }) => name === spell && caster && bonus in bonuses)
      .map(({ uuid }) => uuid),
  );
  for (const uuid of earlier) if (!own.includes(uuid)) card.remove(spell, uuid);
}
