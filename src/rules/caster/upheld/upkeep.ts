import { sumBy } from "es-toolkit";
import * as v from "valibot";
import { icon } from "../../icon.ts";
import { isDown } from "../../model/subject.ts";
import { type Context, defineProcedure, impossible } from "../../pipeline/procedure.ts";
import type { Script } from "../../pipeline/script.ts";
import { hidden, signed, t } from "../../text.ts";
import { Caster } from "../actor.ts";
import type { CasterDoc } from "../data/fields.ts";
import { visOf } from "../numbers.ts";
import { offerFeedOrRelease } from "./offers.ts";
import {
  costText,
  fedBonusOf,
  NO_WEAPON,
  reabsorb,
  store,
  turnsLeft,
  Upheld,
  upholdCostOf,
  type Weapon,
  weaponsOf,
} from "./weapon.ts";

const Turn = v.object({
  caster: v.string(),
  /** The Vis that remains once those that are kept are paid for. */
  left: v.number(),
  bills: v.array(
    v.object({
      uuid: v.string(),
      name: v.string(),
      kept: v.boolean(),
      ...v.pick(Upheld, ["base", "fed"]).entries,
    }),
  ),
});

/** Pays for the oldest first. One that cannot be paid for in full costs nothing. */
function bill({ actor }: Context<CasterDoc>, weapons: Weapon[]) {
  const pool = visOf(actor);
  let left = pool.value;
  const bills = weapons.map(({ uuid, name, data: { base, fed } }) => {
    const cost = upholdCostOf({ base, fed });
    const kept = cost <= left;
    if (kept) left -= cost;
    return { uuid, name, kept, base, fed };
  });
  return {
    title: t("procedure.caster.upkeep"),
    img: icon("energy-sword", "caster"),
    input: { caster: actor.uuid, left, bills },
    costs: [{ pool, amount: pool.value - left }],
  };
}

function run(card: Script, { caster, left, bills }: v.InferOutput<typeof Turn>): void {
  const { now, combat } = card.clock;
  const kept = bills.filter((entry) => entry.kept);
  for (const { uuid, name, ...weapon } of bills) {
    if (!weapon.kept) {
      reabsorb(card, [uuid], t("caster.upheld.why.vis", { vis: upholdCostOf(weapon) }));
      continue;
    }
    store(card, uuid, "paid", { at: now, combat: combat?.id ?? "", round: combat?.round ?? 0 });
    store(card, uuid, "feeding", "open");
    card.say(t("caster.upheld.nowAt", { name, bonus: signed(fedBonusOf(weapon)), cost: costText(weapon) }));
  }
  if (!kept.length) return card.verdict({ tone: "failure", text: t("caster.upheld.reabsorbed") });
  const paid = { vis: sumBy(kept, upholdCostOf), turns: hidden(caster, turnsLeft(left, kept)) };
  card.verdict({
    tone: kept.length < bills.length ? "neutral" : "success",
    text: t("caster.upheld.paid", paid),
  });
  for (const { uuid, name } of kept) offerFeedOrRelease(card, uuid, name, left > 0);
}

/** Bills each weapon once for each round, however the tracker is rewound and advanced. */
export const upkeep = defineProcedure(Caster, {
  id: "caster.upkeep",
  version: 1,
  triggers: ["turnStart"],
  input: Turn,
  plan(context) {
    const { combat } = context.world.clock;
    const due = weaponsOf(context.actor).filter(
      ({ data: { paid } }) => combat && (paid.combat !== combat.id || paid.round < combat.round),
    );
    return due.length && !isDown(context.self) ? bill(context, due) : impossible(t("refusal.nothingToDo"));
  },
  run,
});

/** Starts the caster's next turn where no tracker does. */
export const passTurn = defineProcedure(Caster, {
  id: "caster.passTurn",
  version: 1,
  quick: true,
  input: Turn,
  plan(context) {
    const weapons = weaponsOf(context.actor);
    if (!weapons.length) return NO_WEAPON;
    return {
      ...bill(context, weapons),
      refusals: context.world.hasTurn(context.actor.uuid) ? [t("caster.refusal.tracker")] : [],
    };
  },
  run,
});
