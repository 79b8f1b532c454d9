import * as v from "valibot";
import { heal } from "../harm/harm.ts";
import { icon } from "../icon.ts";
import { Pool } from "../model/documents.ts";
import type { Subject } from "../model/subject.ts";
import type { Clock } from "../model/world.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import { span, t, type Text } from "../text.ts";
import { HOUR } from "../units.ts";
import { Caster } from "./actor.ts";
import type { CasterDoc } from "./data/fields.ts";
import { visOf } from "./numbers.ts";
import { stocksOf } from "./stocks.ts";
import { reabsorb, weaponsOf } from "./upheld/weapon.ts";

const RESTS = {
  shortRest: { seconds: HOUR, img: icon("campfire", "caster") },
  longRest: { seconds: 8 * HOUR, img: icon("night-sleep", "caster") },
};
const SHORT_REST_VIS = 25;

export const restRefusals = ({ statuses }: Subject, { combat }: Clock): Text[] => [
  ...(statuses.includes("dead") ? [t("refusal.cannotAct", { condition: t("condition.dead") })] : []),
  ...(combat ? [t("caster.refusal.inCombat")] : []),
];

/** Each pool with the most that it regains. Its maximum may cut that short. */
function refillsOf(actor: CasterDoc, long: boolean) {
  const shares = [{ pool: visOf(actor), shortRest: SHORT_REST_VIS }, ...stocksOf(actor)];
  return shares
    .map(({ pool, shortRest }) => {
      const capacity = pool.max ?? 0;
      const share = long ? capacity : Math.floor((capacity * shortRest) / 100);
      return { pool, amount: Math.min(share, capacity - pool.value) };
    })
    .filter(({ amount }) => amount > 0);
}

function defineRest(id: keyof typeof RESTS) {
  const { seconds, img } = RESTS[id];
  const long = id === "longRest";
  return defineProcedure(Caster, {
    id: `caster.${id}`,
    version: 1,
    downtime: long ? "usual" : true,
    input: v.object({
      caster: v.string(),
      weapons: v.array(v.string()),
      refills: v.array(v.object({ pool: Pool, amount: v.number() })),
      infusion: v.boolean(),
    }),
    plan({ world, actor, self, downtime = seconds }) {
      if (downtime < seconds) return impossible(t("caster.rest.tooShort", { time: span(seconds) }));
      const weapons = weaponsOf(actor).map(({ uuid }) => uuid);
      const refills = refillsOf(actor, long);
      return {
        title: t(`procedure.caster.${id}`),
        img,
        seconds,
        input: { caster: actor.uuid, weapons, refills, infusion: long && actor.system.infusionSpent },
        notes: [
          t(`caster.rest.${id}`),
          ...(weapons.length ? [t("caster.rest.reabsorbs")] : []),
          ...refills.map(({ pool, amount }) => t("effect.summary.restore", { amount, pool: pool.label })),
        ],
        refusals: restRefusals(self, world.clock),
      };
    },
    run(card, { caster, weapons, refills, infusion }) {
      card.verdict({ tone: "success", text: t("caster.rest.rested", { time: span(seconds) }) });
      reabsorb(card, weapons, t("caster.upheld.why.rest"));
      for (const { pool, amount } of refills) card.adjust(pool, amount);
      if (infusion) {
        card.set(t("field.caster.infusionSpent"), caster, "system.infusionSpent", false, { shown: "never" });
        card.say(t("caster.rest.infusion"));
      }
      const self = long ? card.look("self", caster) : undefined;
      if (self) heal(card, self, self.pools.hp?.max ?? 0, "d20");
    },
  });
}

export const shortRest = defineRest("shortRest");
export const longRest = defineRest("longRest");
