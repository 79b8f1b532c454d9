import { omit } from "es-toolkit";
import * as v from "valibot";
import { checkD6 } from "../dice/check-d6.ts";
import { DIE } from "../dice/d6.ts";
import { icon } from "../icon.ts";
import { actingRefusals } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import { defineProcedure } from "../pipeline/procedure.ts";
import type { Script } from "../pipeline/script.ts";
import { listOf, t, Text, who } from "../text.ts";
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

const Veil = v.object({ label: Text, total: v.number() });

/** Sense against a veil that already stands, or against whichever there may be. */
export const pierce = defineProcedure(Witch, {
  id: "witch.pierce",
  version: 1,
  input: v.object({ action: Action, veils: v.array(Veil) }),
  plan(context) {
    const { world, actor, form } = context;
    const veils = world
      .present()
      .filter(({ uuid }) => uuid !== actor.uuid)
      .flatMap((other) =>
        standingOf(other).flatMap(({ uuid, name, data: { veil: total } }) => {
          const label = t("witch.pierce.veilOf", { name: who(other.uuid), veil: name });
          return total === undefined ? [] : [{ value: uuid, label, total, known: world.mayKnow(other.uuid) }];
        }),
      );
    // To list a stranger's veil, or to say that there is none, would do the roll's work for it.
    const search = { value: "any", label: t("witch.pierce.any"), total: undefined };
    const options = [...veils.filter(({ known }) => known), search];
    const { label, total } = form.select("veil", { label: t("witch.pierce.veil"), options }) ?? search;
    const roll = rollOf(context, "sense", total === undefined ? null : total + 1);
    const { action, ...outlook } = planAction(context, [roll]);
    const blindly = {
      odds: undefined,
      rolls: outlook.rolls.map((planned) => omit(planned, ["against", "chance"])),
      notes: [t("witch.pierce.searching")],
    };
    return {
      ...outlook,
      ...(total === undefined && blindly),
      title: t("procedure.witch.pierce"),
      img: icon("third-eye", "witch"),
      input: { action, veils: total === undefined ? veils : [{ label, total }] },
    };
  },
  *run(card, { action, veils }) {
    const done = yield* perform(card, action);
    const [sensed = 0] = done.totals;
    const searched = done.tn === null;
    const named = veils.filter(({ total }) => !searched || sensed > total).map(({ label }) => label);
    const success = done.success && named.length > 0;
    const text = named.length
      ? outcome(success, action.actor, listOf(named))
      : t("witch.pierce.nothing", { name: who(action.actor) });
    announce(card, { ...done, success }, text);
  },
});
