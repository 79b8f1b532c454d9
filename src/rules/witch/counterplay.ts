import * as v from "valibot";
import { ROUND_SECONDS } from "../crossing/styles.ts";
import { durationOf, inflict, lift } from "../effects/lasting.ts";
import { CONDITIONS } from "../model/conditions.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import { listOf, t } from "../text.ts";
import { Action, DISTURBANCES, planAction, rollOf } from "./action.ts";
import { CounterPower } from "./craft.ts";
import { announce, perform } from "./perform.ts";
import { standingOf } from "./standing.ts";
import { unravel } from "./unravel.ts";
import { Witch } from "./witch.ts";

/** Resist Stun or Detoxify, against side effects that have already taken hold. */
export const shakeOff = defineProcedure(Witch, {
  id: "witch.shakeOff",
  version: 1,
  input: v.object({ action: Action, mark: v.string() }),
  plan(context) {
    const { actor, item } = context;
    if (!item || !CounterPower.is(item)) return impossible(t("witch.refusal.noPower"));
    const { against: mark, tn } = item.system;
    if (mark === "energy") return impossible(t("witch.refusal.onTheCard"));
    const marked = actor.effects.filter(({ tag }) => tag === mark).map(({ name }) => name);
    if (!marked.length) return impossible(t(`witch.refusal.nothingMarked.${mark}`));
    const { action, ...plan } = planAction(context, [rollOf(context, "control", tn)]);
    const notes = [t("effect.summary.cure", { condition: listOf(marked) })];
    return { ...plan, title: item.name, img: item.img, input: { action, mark }, notes };
  },
  *run(card, { action, mark }) {
    const done = yield* perform(card, action);
    announce(card, done);
    if (done.success) lift(card, action.actor, ({ tag }) => tag === mark);
  },
});

/** Noise or a broken meter costs the witch dice, and the GM may end a kept-up weave for it. */
export const disrupt = defineProcedure(Witch, {
  id: "witch.disrupt",
  version: 1,
  input: v.object({
    actor: v.string(),
    disturbance: v.picklist(DISTURBANCES),
    rounds: v.number(),
    kept: v.array(v.object({ uuid: v.string(), name: v.string() })),
  }),
  plan({ actor, form }) {
    const disturbance = form.pick("by", DISTURBANCES, "witch.disturbance", { label: t("witch.break.by") });
    const rounds = form.number("rounds", {
      label: t("witch.break.rounds"),
      hint: t("witch.break.roundsHint"),
      initial: 1,
      min: 0,
      max: 999,
    });
    const kept = standingOf(actor)
      .filter(({ sustain }) => sustain)
      .map(({ uuid, name }) => ({ uuid, name }));
    return {
      title: t("procedure.witch.disrupt"),
      img: CONDITIONS[disturbance].img,
      input: { actor: actor.uuid, disturbance, rounds, kept },
    };
  },
  run(card, { actor, disturbance, rounds, kept }) {
    card.verdict({ tone: "neutral", text: t(`witch.disturbance.${disturbance}`) });
    inflict(card, actor, disturbance, { duration: durationOf(rounds * ROUND_SECONDS.d6, "d6", card.clock) });
    const options = [{ id: "end", label: t("procedure.common.end") }];
    for (const { uuid, name } of kept) {
      const prompt = t("witch.break.prompt", { name });
      if (card.offer({ key: uuid, actor: null, prompt, options })?.option === "end")
        unravel(card.scope(uuid), actor, t(`witch.ended.${disturbance}`), (weave) => weave.uuid === uuid);
    }
  },
});

/** Crossing a site's threshold ends the bindings anchored there. */
export const threshold = defineProcedure(Witch, {
  id: "witch.threshold",
  version: 1,
  input: v.object({ actor: v.string(), site: v.string() }),
  plan({ actor, item }) {
    const anchored = standingOf(actor).filter(({ anchor }) => item && anchor === item.uuid);
    if (!item || !anchored.length) return impossible(t("witch.refusal.nothingAnchored"));
    const notes = [t("effect.summary.cure", { condition: listOf(anchored.map(({ name }) => name)) })];
    return { title: item.name, img: item.img, input: { actor: actor.uuid, site: item.uuid }, notes };
  },
  run(card, { actor, site }) {
    card.verdict({ tone: "neutral", text: t("witch.break.threshold") });
    unravel(card, actor, t("witch.ended.threshold"), ({ anchor }) => anchor === site);
  },
});

/** Lets go of a ward, binding or veil that stands without being kept up. */
export const release = defineProcedure(Witch, {
  id: "witch.release",
  version: 1,
  quick: true,
  input: v.object({ actor: v.string(), weave: v.string() }),
  plan({ actor, source }) {
    const weave = standingOf(actor).find(({ uuid }) => uuid === source);
    if (!weave) return impossible(t("refusal.nothingToDo"));
    return { title: weave.name, img: weave.img, input: { actor: actor.uuid, weave: weave.uuid } };
  },
  run(card, { actor, weave }) {
    card.verdict({ tone: "neutral", text: t("effect.ended") });
    unravel(card, actor, t("effect.letGo"), ({ uuid }) => uuid === weave);
  },
});
