import * as v from "valibot";
import { endSustained, lift } from "../effects/lasting.ts";
import type { Script } from "../pipeline/script.ts";
import { t, type Text } from "../text.ts";
import { Standing, standingOf } from "./standing.ts";

const Stands = v.array(
  v.object({
    uuid: v.string(),
    name: v.string(),
    kept: v.boolean(),
    data: Standing,
    children: v.array(v.string()),
  }),
);
type Stands = v.InferOutput<typeof Stands>[number];

/** Ends the witch's standing weaves that `picks` chooses, kept up or not, with what depends on them. */
export function unravel(card: Script, actor: string, why: Text, picks: (weave: Stands) => boolean): void {
  const standing = card.whole.read(`standing:${actor}`, Stands, (world) => {
    const witch = world.actor(actor);
    return (witch ? standingOf(witch) : []).map(({ uuid, name, sustain, data }) => ({
      uuid,
      name,
      data,
      kept: Boolean(sustain),
      children: [actor, ...data.on]
        .flatMap((other) => world.actor(other)?.effects ?? [])
        .filter(({ parent }) => parent === uuid)
        .map((child) => child.uuid),
    }));
  });
  for (const { uuid, name, kept, data, children } of standing.filter(picks)) {
    if (kept) endSustained(card, actor, why, (running) => running.uuid === uuid);
    else if (card.remove(name, uuid)) {
      card.say(t("effect.ends", { name, why }));
      for (const bearer of [actor, ...data.on])
        lift(card, bearer, (effect) => children.includes(effect.uuid));
    }
  }
}
