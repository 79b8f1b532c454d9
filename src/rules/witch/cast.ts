import { Working } from "../effects/apply.ts";
import { type Effect, lasts, muted } from "../effects/effect.ts";
import { harm } from "../harm/harm.ts";
import { checkD6 } from "../dice/check-d6.ts";
import { DIE } from "../dice/d6.ts";
import { actingRefusals } from "../model/subject.ts";
import { all, type Steps } from "../pipeline/needs.ts";
import { defineProcedure } from "../pipeline/procedure.ts";
import type { Script } from "../pipeline/script.ts";
import { t, who } from "../text.ts";
import { Cast } from "./cast-input.ts";
import { planCast } from "./cast-plan.ts";
import { ENDS_ON, settle } from "./cast-standing.ts";
import { interference } from "./interference.ts";
import { announce, perform, type Resist } from "./perform.ts";
import { offerPiercing } from "./pierce.ts";
import { resistAbsent, resistBy } from "./resist.ts";
import type { Thing } from "./sunder.ts";
import { Witch } from "./witch.ts";

const BACKLASH = 2 * DIE;

const workingOf = (card: Script, { action, name, img, effects, damageModifiers }: Cast, more = {}) =>
  new Working(card, { caster: action.actor, style: "d6", name, img, effects, damageModifiers, ...more });

function temptation(card: Script, { darkSide, action }: Cast): void {
  if (!darkSide) return;
  const options = [{ id: "award", label: t("witch.cast.award") }];
  const prompt = t("witch.cast.shadow", { name: who(action.actor) });
  if (card.offer({ key: "darkSide", actor: null, prompt, options })?.option === "award")
    card.adjust(darkSide, 1);
}

/**
 * In combat, a weave that takes more than a round waits for its witch to finish it. Gives whether she
 * is stunned by then, or nothing if she does not or cannot finish.
 */
function* finish(
  card: Script,
  { readyIn, stunned, action: { actor } }: Cast,
): Steps<{ stunned: boolean } | undefined> {
  if (readyIn === undefined) return { stunned: stunned || card.gave(actor, [...ENDS_ON, "unconscious"]) };
  card.verdict({ tone: "neutral", text: t("witch.cast.weaving") });
  const { option } = yield* card.ask({
    key: "finish",
    actor,
    prompt: t("witch.cast.readyIn", { round: readyIn }),
    options: [
      { id: "finish", label: t("witch.cast.finish"), fromRound: readyIn },
      { id: "abandon", label: t("witch.cast.abandon") },
    ],
  });
  const self = option === "finish" ? card.look("finishing", actor) : undefined;
  return self && !actingRefusals(self).length ? { stunned: self.statuses.includes("stunned") } : undefined;
}

function* suffer(card: Script, actor: string, effigy: Thing): Steps {
  card.say(t("witch.cast.burnsOut", { name: effigy.name }), { tone: "criticalFailure" });
  card.set(t("witch.bond.burnt"), effigy.uuid, "system.burnt", true, { shown: "never" });
  const { total } = yield* checkD6(card, {
    key: "stun",
    actor,
    label: t("witch.cast.backlash"),
    pips: BACKLASH,
  });
  yield* harm(card, { target: actor, amount: total, style: "d6", type: "stun" });
}

const resistance = (card: Script, input: Cast): Resist =>
  function* (toHold) {
    const { absent, targets, action } = input;
    yield* workingOf(card, input).throwDice();
    if (absent !== undefined)
      return [yield* resistAbsent(card.scope("absent"), action.actor, absent, toHold)];
    return yield* all(targets.map((target) => resistBy(card.scope(target), target, toHold)));
  };

/** What would have lasted only while the weave stood does nothing. */
const fleeting = (effect: Effect): Effect => (lasts(effect) && !effect.seconds ? muted(effect) : effect);

export const cast = defineProcedure(Witch, {
  id: "witch.cast",
  version: 1,
  input: Cast,
  plan: planCast,
  *run(card, input) {
    const { action, targets, resisted, effigy } = input;
    temptation(card, input);
    const done = yield* perform(card, action, resisted ? resistance(card, input) : undefined);
    const held =
      done.caught.length > 0 && !done.success && Number(done.totals.at(-1)) >= (done.tn ?? -Infinity);
    const outcome = held ? t("witch.cast.resisted") : t(done.success ? "outcome.success" : "outcome.failure");
    const verdict = done.backlash ? t("witch.cast.withBacklash", { outcome }) : outcome;
    announce(card, done, verdict);
    if (done.backlash && effigy) yield* suffer(card.scope("backlash"), action.actor, effigy);
    if (!done.success) return;
    const finished = yield* finish(card, input);
    if (!finished) return card.verdict({ tone: "failure", text: t("witch.cast.abandoned") });
    announce(card, done, verdict);

    const caught = resisted ? targets.filter((_, index) => done.caught[index]) : targets;
    for (const target of resisted ? targets : [])
      card.say(
        t(caught.includes(target) ? "witch.resist.caught" : "witch.resist.holds", { name: who(target) }),
      );
    const total = done.totals.at(-1) ?? 0;
    const { parent, ended } = settle(card, { ...input, ...finished }, caught, total);
    const effects = ended ? input.effects.map(fleeting) : input.effects;
    const working = workingOf(card, input, { parent, effects });
    if (input.veil && !ended) yield* offerPiercing(card, action.actor, input.name, total);
    yield* working.throwDice();
    yield* all(caught.map((target) => working.onTarget(target)));
    if (!targets.length) yield* working.untargeted({ listAll: true });
    yield* working.finish();
    if (parent) yield* interference(card, input, parent);
  },
});
