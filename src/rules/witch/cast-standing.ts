import { lasts } from "../effects/effect.ts";
import { durationOf, sustain } from "../effects/lasting.ts";
import type { Script } from "../pipeline/script.ts";
import { t } from "../text.ts";
import type { Cast } from "./cast-input.ts";
import { STANDING, type Standing } from "./standing.ts";
import type { Thing } from "./sunder.ts";

export const ENDS_ON = ["stunned", "staggered"];

/** What a standing weave depends on: its anchor, and if it is kept up, its foci and effigy. */
export const thingsOf = ({ keep, foci, effigy, anchor }: Cast): Thing[] => [
  ...(keep ? [...foci, ...(effigy ? [effigy] : [])] : []).filter(({ uuid }) => uuid !== anchor?.uuid),
  ...(anchor ? [anchor] : []),
];

/**
 * Records a weave that outlasts its casting: one kept up, a veil, a ward or a binding. `ended` is set
 * when it cannot stand, so that what depends on it is left out.
 */
export function settle(
  card: Script,
  input: Cast,
  on: string[],
  total: number,
): { parent?: string; ended: boolean } {
  const { name, img, keptUp, keep, veil, ward, shelter, anchor, effects } = input;
  const { actor } = input.action;
  if (keptUp !== "no" && !keep) return { ended: true };
  if (!keep && !veil && ward === undefined && !shelter && !anchor) return { ended: false };

  if (keep && input.stunned) {
    card.say(t("effect.ends", { name, why: t("condition.stunned") }));
    return { ended: true };
  }

  const burden = keep && keptUp === "action";
  const data: Standing = { burden, veil: veil ? total : undefined, ward, shelter, on };
  const spec = { name, img, flags: { tag: STANDING, caster: actor, anchor: anchor?.uuid, data } };
  if (keep) {
    const cost = t(`witch.keptUp.${keptUp}`);
    const items = [input.weave, ...thingsOf(input).map(({ uuid }) => uuid)];
    return {
      parent: sustain(card, actor, spec, { cost, endsOn: ENDS_ON, through: items, on }),
      ended: false,
    };
  }
  // It stands as long as the longest thing that it does, or until it is ended.
  const times = effects.filter(lasts).map(({ seconds }) => seconds);
  const duration = times.includes(0) ? undefined : durationOf(Math.max(0, ...times), "d6", card.clock);
  return { parent: card.addEffect(actor, { ...spec, duration }), ended: false };
}
