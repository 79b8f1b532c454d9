import * as v from "valibot";
import { checkD6 } from "../dice/check-d6.ts";
import { DIE } from "../dice/d6.ts";
import { icon } from "../icon.ts";
import { actingRefusals } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import type { Script } from "../pipeline/script.ts";
import { t, Text, who } from "../text.ts";
import { Action, hindrances, MOST_ACTIONS, planAction, rollOf } from "./action.ts";
import { announce, perform } from "./perform.ts";
import { finalPips, WeaveRoll } from "./rolls.ts";
import { actionPenalty, standingOf } from "./standing.ts";
import { Witch } from "./witch.ts";

const outcome = (pierced: boolean, actor: string, veil: Text) =>
  t(pierced ? "witch.pierce.pierced" : "witch.pierce.fooled", { name: who(actor), veil });

const Watchers = v.array(v.object({ actor: v.string(), roll: WeaveRoll }));

/** Lets every other witch who is there answer a veil with Sense, which must exceed its last roll. */
export function* offerPiercing(card: Script, caster: string, veil: string, total: number): Steps {
  const watchers = card.read("watchers", Watchers, (world) =>
    world.present().flatMap((actor) => {
      const self = world.subject(actor.uuid);
      if (!self || !Witch.is(actor) || actor.uuid === caster || actingRefusals(self).length) return [];
      const sense = rollOf({ actor, self }, "sense", null);
      const roll = { ...sense, modifiers: [...sense.modifiers, ...hindrances(self)] };
      return finalPips(roll) >= DIE ? [{ actor: actor.uuid, roll }] : [];
    }),
  );
  const label = t("witch.cast.otherActions");
  for (const { actor, roll } of watchers) {
    const scoped = card.scope(`pierce/${actor}`);
    const max = Math.min(MOST_ACTIONS, Math.floor(finalPips(roll) / DIE) - 1);
    const answer = scoped.offer({
      key: "sense",
      actor,
      prompt: t("witch.pierce.prompt", { name: who(actor) }),
      options: [{ id: "pierce", label: t("procedure.witch.pierce") }],
      fields: card.clock.combat
        ? [{ name: "actions", type: "number", label, value: 0, min: 0, max }]
        : undefined,
    });
    if (answer?.option !== "pierce") continue;
    const { success } = yield* checkD6(scoped, {
      key: "sense",
      actor,
      label: t("attack.defends", { name: who(actor), defence: roll.label }),
      pips: roll.pips,
      modifiers: [
        ...roll.modifiers,
        ...actionPenalty(label, Math.floor(Number(answer.values?.actions ?? 0))),
      ],
      tn: total + 1,
      points: 2,
      private: true,
    });
    card.say(outcome(success, actor, veil));
  }
}

/** Sense against a veil that already stands. */
export const pierce = defineProcedure(Witch, {
  id: "witch.pierce",
  version: 1,
  input: v.object({ action: Action, veil: Text, weaver: v.string() }),
  plan(context) {
    const { world, actor, form } = context;
    const veils = world
      .present()
      .filter(({ uuid }) => uuid !== actor.uuid && world.mayName(uuid))
      .flatMap((other) =>
        standingOf(other).flatMap(({ uuid, name, data: { veil } }) =>
          veil === undefined
            ? []
            : [
                {
                  value: uuid,
                  label: t("witch.pierce.veilOf", { name: who(other.uuid), veil: name }),
                  total: veil,
                  weaver: other.uuid,
                },
              ],
        ),
      );
    const veil = form.select("veil", { label: t("witch.pierce.veil"), options: veils });
    if (!veil) return impossible(t("witch.refusal.noVeil"));
    const { action, ...outlook } = planAction(context, [rollOf(context, "sense", veil.total + 1)]);
    // The veil's total may have been rolled in secret.
    const unknown = {
      odds: undefined,
      rolls: outlook.rolls.map(({ label, value, parts }) => ({ label, value, parts })),
      notes: [t("plan.unknownDefence")],
    };
    return {
      ...outlook,
      ...(!world.mayKnow(veil.weaver) && unknown),
      title: t("procedure.witch.pierce"),
      img: icon("third-eye", "witch"),
      input: { action, veil: veil.label, weaver: veil.weaver },
    };
  },
  *run(card, { action, veil, weaver }) {
    const done = yield* perform(card, { ...action, defender: weaver });
    announce(card, done, outcome(done.success, action.actor, veil));
  },
});
