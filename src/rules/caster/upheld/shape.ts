import { uniqBy } from "es-toolkit";
import * as v from "valibot";
import { parseAmount, rangeOf } from "../../dice/amount.ts";
import { effectProblems, summarise } from "../../effects/effect.ts";
import { sustain } from "../../effects/lasting.ts";
import { actorUuidOf, Sustain } from "../../model/documents.ts";
import { itemsOf } from "../../model/kinds.ts";
import { actingRefusals } from "../../model/subject.ts";
import type { Clock } from "../../model/world.ts";
import { type Context, defineProcedure, impossible } from "../../pipeline/procedure.ts";
import { t } from "../../text.ts";
import { Caster } from "../actor.ts";
import { chooseStock } from "../choices.ts";
import type { CasterDoc } from "../data/fields.ts";
import { WeaponForm } from "../data/items.ts";
import { featureRefusals, hasFeature } from "../masteries.ts";
import { visOf } from "../numbers.ts";
import {
  chooseImplicit,
  describeImplicit,
  extraDiceOf,
  extraReachOf,
  NO_IMPLICIT,
  priceOf,
} from "./implicits.ts";
import { costText, damageOf, turnsLeft, UPHELD, Upheld, weaponsOf } from "./weapon.ts";

/** A form needs no learning, so those in the compendia follow the caster's own. */
function chooseForm({ world, actor, item, form }: Context<CasterDoc>) {
  if (item && WeaponForm.is(item)) return item;
  const forms = uniqBy([...itemsOf(actor, WeaponForm), ...world.catalogue(WeaponForm)], ({ name }) => name);
  const options = forms.map((doc) => ({ value: doc.name, label: doc.name, doc }));
  return form.select("form", { label: t("caster.upheld.form"), options })?.doc;
}

/** Shaping pays for the caster's own turn. Out of turn, this round's may be still to come. */
function paidAtShaping({ now, combat }: Clock, caster: string): Upheld["paid"] {
  if (!combat) return { at: now, combat: "", round: 0 };
  return { at: now, combat: combat.id, round: combat.actor === caster ? combat.round : combat.round - 1 };
}

export const shape = defineProcedure(Caster, {
  id: "caster.shape",
  version: 1,
  input: v.object({
    caster: v.string(),
    name: v.string(),
    img: v.string(),
    weapon: Upheld,
    formula: v.string(),
    terms: v.pick(Sustain, ["through", "refund"]),
  }),
  plan(context) {
    const { world, actor, self, form } = context;
    const chosen = chooseForm(context);
    if (!chosen) return impossible(t("caster.refusal.noForm"));
    const { name, img, system } = chosen;
    const stock = chooseStock(form, actor);
    const implicit = hasFeature(actor, "implicits") ? chooseImplicit(form) : NO_IMPLICIT;
    const dice = parseAmount(system.damage) ?? { count: 0, sides: 6, add: 0 };
    form.problems.push(...(WeaponForm.problems?.(system) ?? []), ...effectProblems(stock.effects));

    const held = weaponsOf(actor).map(({ data }) => data);
    const { weaponAttack = 0, weaponDamage = 0 } = stock.traits;
    const weapon: Upheld = {
      order: (held.at(-1)?.order ?? 0) + 1,
      dice: { ...dice, count: dice.count + extraDiceOf(implicit) },
      damageType: system.damageType,
      ability: system.ability,
      reach: system.reach + extraReachOf(implicit),
      substance: { label: stock.label, traits: { weaponAttack, weaponDamage } },
      riders: stock.effects,
      implicit,
      base: system.vis,
      fed: 0,
      feeding: "justShaped",
      infusion: 0,
      paid: paidAtShaping(world.clock, actor.uuid),
    };
    const vis = { pool: visOf(actor), amount: system.vis + priceOf(implicit) };
    const units = { pool: stock.pool, amount: system.units + priceOf(implicit) };
    const through = [chosen.uuid, stock.pool.doc].filter(
      (uuid) => uuid !== actor.uuid && actorUuidOf(uuid) === actor.uuid,
    );
    const { amount, formula } = damageOf(actor, self, weapon);
    const turns = turnsLeft(vis.pool.value - vis.amount, [...held, weapon]);
    return {
      title: name,
      img,
      input: { caster: actor.uuid, name, img, weapon, formula, terms: { through, refund: [units] } },
      costs: [vis, units],
      notes: [
        t("caster.attack.range", {
          dice: formula,
          type: t(`damage.${system.damageType}`),
          ...rangeOf(amount),
        }),
        ...stock.effects.map((effect) => summarise(effect, "d20")),
        ...describeImplicit(implicit),
        t("caster.upheld.outlook", { cost: costText(weapon), turns }),
      ],
      refusals: [...actingRefusals(self), ...featureRefusals(actor, "upheld")],
    };
  },
  run(card, { caster, name, img, weapon, formula, terms }) {
    const cost = costText(weapon);
    // An overruled caster may have paid less than the price, and gets back no more than that.
    const refund = terms.refund.map(({ pool, amount }) => ({ pool, amount: Math.min(amount, pool.value) }));
    sustain(card, caster, { name, img, flags: { tag: UPHELD, data: weapon } }, { ...terms, refund, cost });
    card.verdict({ tone: "success", text: t("caster.upheld.shaped") });
    card.say(t("caster.upheld.summary", { substance: weapon.substance.label, formula, cost }));
    for (const line of describeImplicit(weapon.implicit)) card.say(line);
  },
});
