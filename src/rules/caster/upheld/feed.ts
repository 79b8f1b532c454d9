import * as v from "valibot";
import { actingRefusals, type Subject } from "../../model/subject.ts";
import { defineProcedure } from "../../pipeline/procedure.ts";
import type { Script } from "../../pipeline/script.ts";
import { signed, t, type Text } from "../../text.ts";
import { Caster } from "../actor.ts";
import type { CasterDoc } from "../data/fields.ts";
import { visOf } from "../numbers.ts";
import {
  costText,
  fedBonusOf,
  NO_WEAPON,
  store,
  turnsLeft,
  type Weapon,
  weaponAt,
  weaponsOf,
} from "./weapon.ts";

export const USUAL_MEAL = 10;

export const Feeding = v.object({
  weapon: v.string(),
  name: v.string(),
  base: v.number(),
  fed: v.number(),
  /** Feeding takes the turn's one bonus action, so none of these can be fed again. */
  hungry: v.array(v.string()),
});
type Feeding = v.InferOutput<typeof Feeding>;

export const feedingOf = (actor: CasterDoc, { uuid, name, data: { base, fed } }: Weapon): Feeding => ({
  weapon: uuid,
  name,
  base,
  fed,
  hungry: weaponsOf(actor).flatMap((other) => (other.data.feeding === "open" ? other.uuid : [])),
});

export const feedRefusals = (self: Subject, { data: { feeding } }: Weapon): Text[] => [
  ...actingRefusals(self),
  ...(feeding === "open" ? [] : [t(`caster.upheld.feeding.${feeding}`)]),
];

/** Adds Vis, already paid, to a weapon's uphold cost. */
export function feedWeapon(card: Script, { weapon, name, base, fed, hungry }: Feeding, vis: number): void {
  const after = { base, fed: fed + vis };
  const cost = costText(after);
  store(card, weapon, "fed", after.fed, { label: t("caster.upheld.fedTo", { name }) });
  card.set(name, weapon, "flags.triweave.sustain.cost", cost, { shown: "never" });
  for (const uuid of hungry) store(card, uuid, "feeding", "spent");
  card.say(t("caster.upheld.nowAt", { name, bonus: signed(fedBonusOf(after)), cost }));
}

export const feed = defineProcedure(Caster, {
  id: "caster.feed",
  version: 1,
  input: v.object({ feeding: Feeding, vis: v.number() }),
  plan({ actor, self, source, form }) {
    const weapon = weaponAt(actor, source);
    if (!weapon) return NO_WEAPON;
    const { name, img, data } = weapon;
    const pool = visOf(actor);
    const max = Math.max(USUAL_MEAL, pool.max, pool.value);
    const vis = form.number("vis", { label: t("pool.vis"), type: "range", initial: USUAL_MEAL, min: 1, max });
    const after = { ...data, fed: data.fed + vis };
    const all = weaponsOf(actor).map((held) => (held.uuid === weapon.uuid ? after : held.data));
    return {
      title: name,
      img,
      input: { feeding: feedingOf(actor, weapon), vis },
      costs: [{ pool, amount: vis }],
      notes: [
        t("caster.upheld.bonusAfter", { bonus: signed(fedBonusOf(after)) }),
        t("caster.upheld.outlook", { cost: costText(after), turns: turnsLeft(pool.value - vis, all) }),
      ],
      refusals: feedRefusals(self, weapon),
    };
  },
  run(card, { feeding, vis }) {
    card.verdict({ tone: "success", text: t("caster.upheld.fedVerdict", { vis }) });
    feedWeapon(card, feeding, vis);
  },
});
