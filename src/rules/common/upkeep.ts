import * as v from "valibot";
import { endSustained, inflict, lift } from "../effects/lasting.ts";
import { rollHT } from "../harm/gurps.ts";
import { icon } from "../icon.ts";
import { isDown } from "../model/subject.ts";
import { ANY_ACTOR, defineProcedure, impossible } from "../pipeline/procedure.ts";
import { t, Text, who } from "../text.ts";
import { lapsesOf } from "./lapses.ts";

const NOTHING = impossible(t("refusal.nothingToDo"));

/** Lets go of anything sustained. */
export const end = defineProcedure(ANY_ACTOR, {
  id: "common.end",
  version: 1,
  quick: true,
  input: v.object({ actor: v.string(), effect: v.string() }),
  plan: ({ actor, effect }) =>
    effect?.sustain
      ? { title: effect.name, img: effect.img, input: { actor: actor.uuid, effect: effect.uuid } }
      : NOTHING,
  run(card, { actor, effect }) {
    card.verdict({ tone: "neutral", text: t("effect.ended") });
    endSustained(card, actor, t("effect.letGo"), ({ uuid }) => uuid === effect);
  },
});

/** Ends what was sustained through an item that is gone, or by someone knocked out other than by a card. */
export const lapse = defineProcedure(ANY_ACTOR, {
  id: "common.lapse",
  version: 1,
  triggers: ["change"],
  input: v.object({
    actor: v.string(),
    lapsed: v.array(v.object({ effect: v.string(), why: Text })),
    orphans: v.array(v.string()),
  }),
  plan({ world, actor, self }) {
    const lapses = lapsesOf(world, actor, self);
    if (!lapses) return NOTHING;
    return {
      title: t("procedure.common.lapse"),
      img: icon("sands-of-time"),
      input: { actor: actor.uuid, ...lapses },
    };
  },
  run(card, { actor, lapsed, orphans }) {
    card.verdict({ tone: "neutral", text: t("effect.ended") });
    for (const { effect, why } of lapsed) endSustained(card, actor, why, ({ uuid }) => uuid === effect);
    lift(card, actor, ({ uuid }) => orphans.includes(uuid));
  },
});

/** The HT rolls that start a GURPS turn: to stay conscious at 0 HP or less, and to shake off a major wound. */
export const endure = defineProcedure(ANY_ACTOR, {
  id: "common.endure",
  version: 1,
  triggers: ["turnStart"],
  input: v.object({ actor: v.string(), failing: v.boolean(), staggered: v.boolean() }),
  plan({ actor, self }) {
    const failing = self.style === "gurps" && (self.pools.hp?.value ?? 1) <= 0;
    const staggered = self.style === "gurps" && self.statuses.includes("staggered");
    if (isDown(self) || !(failing || staggered)) return NOTHING;
    return {
      title: t("procedure.common.endure"),
      img: icon("heart-beats"),
      input: { actor: actor.uuid, failing, staggered },
    };
  },
  *run(card, { actor, failing, staggered }) {
    const self = card.look("self", actor);
    if (!self) return;
    const report = (key: string, tone: "success" | "failure") =>
      card.verdict({ tone, text: t(key, { name: who(actor) }) });
    if (failing && !(yield* rollHT(card, self, "conscious"))) {
      inflict(card, actor, "unconscious", { flags: { tag: "harm" } });
      return report("harm.passesOut", "failure");
    }
    if (staggered && !(yield* rollHT(card, self, "recover"))) return report("harm.stillStaggered", "failure");
    lift(card, actor, ({ statuses }) => statuses.includes("staggered"));
    report("harm.holdsOn", "success");
  },
});
