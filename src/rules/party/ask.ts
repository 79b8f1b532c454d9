import * as v from "valibot";
import { roll, statsOf } from "../common/roll.ts";
import { icon } from "../icon.ts";
import { Form } from "../pipeline/form.ts";
import { all } from "../pipeline/needs.ts";
import { defineTableProcedure, impossible, successOf } from "../pipeline/procedure.ts";
import { t, Text, who } from "../text.ts";

/** The GM asks the targets, or else the party, for a roll. Each makes it in their own style. */
export const askForRoll = defineTableProcedure({
  id: "common.ask",
  version: roll.version,
  input: v.array(v.object({ actor: v.string(), title: Text, input: v.unknown() })),
  plan({ world, form, targets }) {
    const actors = targets.length ? targets.flatMap(({ uuid }) => world.actor(uuid) ?? []) : world.party();
    const stats = actors.map((actor) => ({ actor, known: statsOf(world, actor.uuid) }));
    if (!actors.length) return impossible(t("ask.nobody"));
    const suggestions = [...new Set(stats.flatMap(({ known }) => known.map(({ id }) => id)))];
    const wanted = form.text("stat", {
      label: t("roll.stat"),
      hint: t("ask.statHint"),
      initial: "mind",
      suggestions,
    });
    const against = form.number("against", { label: t("ask.against"), initial: 15, min: 1, max: 999 });
    const modifier = form.number("modifier", { label: t("roll.situational"), min: -99, max: 99 });

    const planned = stats.map(({ actor, known }) => {
      const stat = known.find(({ id }) => id.toLowerCase() === wanted.toLowerCase())?.id;
      const plan =
        stat && roll.plan({ world, actor, targets: [], form: new Form({ stat, against, modifier }) });
      return { actor: actor.uuid, plan: plan && !("impossible" in plan) ? plan : undefined };
    });
    const asked = planned.flatMap(({ actor, plan }) => (plan ? { actor, plan } : []));
    if (!asked.length) form.problems.push(t("ask.nobodyHas", { stat: wanted }));
    const about = (actor: string, text: Text) => t("downtime.about", { name: who(actor), text });
    return {
      title: t("ask.title"),
      img: icon("rolling-dices"),
      input: asked.map(({ actor, plan: { title, input } }) => ({ actor, title, input })),
      rolls: asked.flatMap(({ actor, plan }) =>
        (plan.rolls ?? []).map((row) => ({
          ...row,
          label: about(actor, row.label),
          chance: successOf(plan),
        })),
      ),
      notes: planned.flatMap(({ actor, plan }) =>
        plan
          ? (plan.refusals ?? []).map((why) => about(actor, why))
          : t("ask.lacks", { name: who(actor), stat: wanted }),
      ),
    };
  },
  *run(card, asked) {
    card.verdict({ tone: "neutral", text: t("ask.verdict") });
    yield* all(
      asked.map(function* ({ actor, title, input }) {
        const prompt = t("downtime.about", { name: who(actor), text: title });
        const options = [{ id: "roll", label: t("procedure.common.roll") }];
        const { option } = yield* card.ask({ key: `roll:${actor}`, actor, prompt, options });
        if (option === "roll") yield* roll.run(card.part(actor, who(actor)), input);
      }),
    );
    card.verdict({ tone: "neutral", text: t("ask.done") });
  },
});
