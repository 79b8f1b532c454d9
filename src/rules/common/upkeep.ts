import * as v from "valibot";
import { endedBy, endSustained, inflict, lift } from "../effects/lasting.ts";
import { rollHT } from "../harm/gurps.ts";
import { icon } from "../icon.ts";
import { actorUuidOf } from "../model/documents.ts";
import { isDown } from "../model/subject.ts";
import { ANY_ACTOR, defineProcedure, impossible } from "../pipeline/procedure.ts";
import { t, Text, who } from "../text.ts";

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
    const owned = new Set(actor.items.map(({ uuid }) => uuid));
    const gone = (uuid: string) =>
      uuid.startsWith(`${actor.uuid}.`)
        ? !owned.has(uuid)
        : !world.actor(actorUuidOf(uuid))?.items.some((item) => item.uuid === uuid);
    const lapsed = actor.effects.flatMap(({ uuid: effect, sustain }) => {
      if (!sustain) return [];
      const status = self.statuses.find((id) => endedBy(sustain, id));
      if (status) return [{ effect, why: t(`condition.${status}`) }];
      return sustain.through.some(gone) ? [{ effect, why: t("effect.sourceGone") }] : [];
    });
    const running = (uuid: string) =>
      world.actor(actorUuidOf(uuid))?.effects.some((effect) => effect.uuid === uuid);
    const orphans = actor.effects.filter(({ parent }) => parent && !running(parent)).map(({ uuid }) => uuid);
    if (!lapsed.length && !orphans.length) return NOTHING;
    return {
      title: t("procedure.common.lapse"),
      img: icon("sands-of-time"),
      input: { actor: actor.uuid, lapsed, orphans },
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
