import { lasts } from "../effects/effect.ts";
import { durationOf, sustain } from "../effects/lasting.ts";
import type { Field } from "../pipeline/form.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { t, type Text } from "../text.ts";
import { DISTURBANCES } from "./action.ts";
import type { Cast } from "./cast-input.ts";
import { STANDING, type Standing } from "./standing.ts";
import { DAMAGE_FIELD, insideOf, sunderThing, type Thing } from "./sunder.ts";

const ENDS_ON = ["stunned", "staggered"];

/** The GM's counterplay on the card of a weave that stands. Gives why it ends, if it does. */
function* interference(
  card: Script,
  { name, keep, anchor, action, shelters }: Cast,
  things: Thing[],
): Steps<Text | undefined> {
  const reasons = [...(keep ? DISTURBANCES : []), ...(anchor ? ["threshold"] : [])];
  const options = reasons.map((id) => ({ id, label: t(`witch.break.${id}`) }));
  const prompt = t("witch.break.prompt", { name });
  const broken = options.length ? card.offer({ key: "break", actor: null, prompt, options }) : undefined;
  const reason = reasons.find((id) => id === broken?.option);
  if (reason) return t(`witch.ended.${reason}`);

  const inside = shelters.map((ward, index): Field => ({
    name: `ward${index}`,
    type: "toggle",
    label: insideOf(ward),
    value: true,
  }));
  for (const thing of things) {
    const scoped = card.scope(thing.uuid);
    const answer = scoped.offer({
      key: "sunder",
      actor: null,
      prompt: thing.name,
      options: [{ id: "sunder", label: t("procedure.witch.sunder") }],
      fields: [DAMAGE_FIELD, ...inside],
    });
    if (answer?.option !== "sunder") continue;
    const damage = Number(answer.values?.damage ?? DAMAGE_FIELD.value);
    const shelter = shelters.filter((_, index) => answer.values?.[`ward${index}`] !== false);
    if ((yield* sunderThing(scoped, action.actor, thing, damage, shelter)).broken)
      return t("witch.ended.sundered", { name: thing.name });
  }
  return undefined;
}

/**
 * Records a weave that outlasts its casting: one kept up, a veil, a ward or a binding. `ended` is set
 * when it stands no longer, so that what depends on it is left out.
 */
export function* settle(
  card: Script,
  input: Cast,
  on: string[],
  total: number,
): Steps<{ parent?: string; ended: boolean }> {
  const { name, img, keptUp, keep, veil, ward, shelter, anchor, effigy, foci, effects } = input;
  const { actor } = input.action;
  if (keptUp !== "no" && !keep) return { ended: true };
  if (!keep && !veil && ward === undefined && !shelter && !anchor) return { ended: false };

  const through = [
    ...(keep ? [...foci, ...(effigy ? [effigy] : [])] : []).filter(({ uuid }) => uuid !== anchor?.uuid),
    ...(anchor ? [anchor] : []),
  ];
  const stunned = keep && (input.stunned || card.gave(actor, [...ENDS_ON, "unconscious"]));
  const why = stunned ? t("condition.stunned") : yield* interference(card, input, through);
  if (why) {
    card.say(t("effect.ends", { name, why }));
    return { ended: true };
  }

  const burden = keep && keptUp === "action";
  const data: Standing = { burden, veil: veil ? total : undefined, ward, shelter, anchor: anchor?.uuid, on };
  const spec = { name, img, flags: { tag: STANDING, caster: actor, data } };
  if (keep) {
    const cost = t(`witch.keptUp.${keptUp}`);
    const items = [input.weave, ...through.map(({ uuid }) => uuid)];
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
