import * as v from "valibot";
import { Attack, chanceToHit } from "../../common/attack.ts";
import { situational } from "../../common/roll.ts";
import { swing } from "../../common/strike.ts";
import { formatAmount, rangeOf } from "../../dice/amount.ts";
import { partsOf } from "../../dice/checks.ts";
import { Modifier, sumOf } from "../../dice/modifiers.ts";
import { boonFor, spendBoons, Spent } from "../../effects/boon.ts";
import { Effect, summarise } from "../../effects/effect.ts";
import { actingRefusals, actionModifiers } from "../../model/subject.ts";
import { defineProcedure, impossible, oddsOf } from "../../pipeline/procedure.ts";
import { signed, t } from "../../text.ts";
import { Caster } from "../actor.ts";
import { rangeRefusals } from "../choices.ts";
import { ridersOf } from "./implicits.ts";
import { attackOf, damageOf, NO_WEAPON, weaponAt } from "./weapon.ts";

/** An ordinary melee attack, which nobody can counter. */
export const strike = defineProcedure(Caster, {
  id: "caster.strike",
  version: 1,
  input: v.object({
    roll: Attack,
    name: v.string(),
    img: v.string(),
    effects: v.array(Effect),
    damageModifiers: v.array(Modifier),
    target: v.optional(v.string()),
    boons: Spent,
  }),
  plan({ world, actor, self, source, form, targets }) {
    const weapon = weaponAt(actor, source);
    if (!weapon) return NO_WEAPON;
    if (targets.length > 1) return impossible(t("refusal.oneTarget"));
    const [target] = targets;
    const { name, img, data } = weapon;
    const { damageType } = data;

    const boon = boonFor(actor, world.clock, [data.ability]);
    const modifiers = [
      ...attackOf(actor, data),
      ...actionModifiers(self, "attack"),
      ...boon.modifiers,
      ...situational(form, "d20"),
    ];
    const chance = chanceToHit("d20", sumOf(modifiers), target?.known ?? null);
    const damage = damageOf(actor, self, data);
    const riders = [...data.riders, ...ridersOf(data.implicit)];
    return {
      title: name,
      img,
      input: {
        roll: { attacker: actor.uuid, style: "d20" as const, level: 0, modifiers },
        name,
        img,
        effects: [
          v.parse(Effect, { kind: "damage", amount: formatAmount(data.dice), damageType }),
          ...riders,
        ],
        damageModifiers: damage.modifiers,
        target: target?.uuid,
        boons: boon.spent,
      },
      rolls: [
        { label: t("attack.roll"), value: signed(sumOf(modifiers)), parts: partsOf(modifiers) },
        { label: t("effect.kind.damage"), value: damage.formula, parts: partsOf(damage.modifiers) },
      ],
      odds: chance === undefined ? undefined : oddsOf(chance, t("attack.hit"), t("attack.miss")),
      notes: [
        t("caster.attack.range", {
          dice: damage.formula,
          type: t(`damage.${damageType}`),
          ...rangeOf(damage.amount),
        }),
        ...riders.map((effect) => summarise(effect, "d20")),
        ...(target && !target.known ? [t("plan.unknownDefence")] : []),
      ],
      refusals: [...actingRefusals(self), ...rangeRefusals(targets, data.reach)],
    };
  },
  run(card, { roll, target, boons, ...weapon }) {
    spendBoons(card, boons);
    return swing(card, roll, { ...weapon, caster: roll.attacker, style: "d20" }, target);
  },
});
