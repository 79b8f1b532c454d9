import * as v from "valibot";
import type { Script } from "../pipeline/script.ts";
import { t, type Text } from "../text.ts";
import { standingOf } from "./standing.ts";

const Named = v.object({ uuid: v.string(), name: v.string() });
const Stands = v.array(
  v.object({
    ...Named.entries,
    anchor: v.optional(v.string()),
    /** The items that it is kept up through or anchored at. */
    through: v.array(v.string()),
    children: v.array(Named),
  }),
);
type Stands = v.InferOutput<typeof Stands>[number];

/**
 * Ends the witch's standing weaves that `picks` chooses, kept up or not, with what depends on them.
 * Each scope reads them afresh, so a ruling made late meets those that stand by then.
 */
export function unravel(card: Script, actor: string, why: Text, picks: (weave: Stands) => boolean): void {
  const standing = card.read("standing", Stands, (world) => {
    const witch = world.actor(actor);
    return (witch ? standingOf(witch) : []).map(({ uuid, name, sustain, anchor, data }) => ({
      uuid,
      name,
      anchor,
      through: sustain?.through ?? (anchor ? [anchor] : []),
      children: [actor, ...data.on]
        .flatMap((other) => world.actor(other)?.effects ?? [])
        .filter(({ parent }) => parent === uuid)
        .map((child) => v.parse(Named, child)),
    }));
  });
  for (const { uuid, name, children } of standing.filter(picks)) {
    if (!card.remove(name, uuid)) continue;
    card.say(t("effect.ends", { name, why }));
    for (const child of children) card.remove(child.name, child.uuid);
  }
}
