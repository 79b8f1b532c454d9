import * as v from "valibot";
import { endFamily, Family, familyOf } from "../effects/lasting.ts";
import type { Script } from "../pipeline/script.ts";
import type { Text } from "../text.ts";
import { standingOf } from "./standing.ts";

const Stands = v.array(
  v.object({
    ...Family.entries,
    anchor: v.optional(v.string()),
    /** The items that it is kept up through or anchored at. */
    through: v.array(v.string()),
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
    return (witch ? standingOf(witch) : []).map((weave) => {
      const { sustain, anchor, data } = weave;
      return {
        ...familyOf(world, weave, data.on),
        anchor,
        through: sustain?.through ?? (anchor ? [anchor] : []),
      };
    });
  });
  for (const weave of standing.filter(picks)) endFamily(card, weave, why);
}
