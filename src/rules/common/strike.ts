import * as v from "valibot";
import { STYLES } from "../crossing/styles.ts";
import { rangePenalty } from "../dice/3d6.ts";
import { formatAmount, parseAmount } from "../dice/amount.ts";
import { Modifier, modifier, sumOf } from "../dice/modifiers.ts";
import { type Magic, Working } from "../effects/apply.ts";
import { boonFor, spendBoons, Spent } from "../effects/boon.ts";
import { Effect, summarise } from "../effects/effect.ts";
import { WILD_ONE } from "../model/settings.ts";
import { actingRefusals, actionModifiers, bonusesTo, doubled } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import { ANY_ACTOR, defineProcedure, impossible, oddsOf } from "../pipeline/procedure.ts";
import type { Script } from "../pipeline/script.ts";
import { t } from "../text.ts";
import { inUnits } from "../units.ts";
import { Attack, attack, chanceToHit } from "./attack.ts";
import { Weapon } from "./items.ts";
import { plannedRoll, rollRefusals, situational } from "./roll.ts";

/** A d20 critical hit throws the damage dice twice. */
function criticalOf(effect: Effect): Effect {
  const amount = effect.kind === "damage" ? parseAmount(effect.amount) : undefined;
  return amount ? { ...effect, amount: formatAmount({ ...amount, count: amount.count * 2 }) } : effect;
}

/** Rolls a weapon's attack, which is the card's verdict, and on a hit carries out its effects. */
export function* swing(card: Script, roll: Attack, weapon: Magic, target?: string): Steps {
  const result = yield* attack(card, roll, target, new Working(card, weapon).throwDice());
  card.verdict(result);
  if (!result.success) return;
  const critical = roll.style === "d20" && result.outcome === "criticalSuccess";
  const working = new Working(
    card,
    critical ? { ...weapon, effects: weapon.effects.map(criticalOf) } : weapon,
  );
  yield* target ? working.onTarget(target) : working.untargeted();
  yield* working.finish();
}

/** An attack with a mundane weapon, by anyone. */
export const strike = defineProcedure(ANY_ACTOR, {
  id: "common.strike",
  version: 1,
  input: v.object({
    attack: Attack,
    weapon: v.object({
      name: v.string(),
      img: v.string(),
      style: v.picklist(STYLES),
      damageModifiers: v.array(Modifier),
    }),
    effect: Effect,
    target: v.optional(v.string()),
    boons: Spent,
  }),
  plan({ world, actor, self, item, form, targets }) {
    if (!item || !Weapon.is(item)) return impossible(t("refusal.sourceGone"));
    const { name, img, system } = item;
    const [problem] = Weapon.problems?.(system) ?? [];
    if (problem) return impossible(problem);
    if (targets.length > 1) return impossible(t("refusal.oneTarget"));
    const [target] = targets;
    const { style } = self;

    const skill = world
      .rollables(actor.uuid)
      .find(({ id }) => id.toLowerCase() === system.skill.toLowerCase());
    const level = system.level ?? skill?.value ?? self.attack;
    const measured = Math.ceil(inUnits(target?.metres ?? 0, "yards"));
    const yards =
      style === "gurps" && system.ranged
        ? form.number("yards", { label: t("attack.yards"), initial: measured, min: 0 })
        : 0;
    const boon = boonFor(actor, world.clock, [skill?.id]);
    const modifiers = [
      ...doubled(self, level),
      ...modifier(name, system.toHit),
      ...modifier(t("attack.range"), rangePenalty(yards)),
      ...actionModifiers(self, "attack"),
      ...self.burdens,
      ...boon.modifiers,
      ...situational(form, style),
    ];
    const final = level + sumOf(modifiers);
    const refusals = rollRefusals(style, name, final);
    const chance = refusals.length
      ? undefined
      : chanceToHit(style, final, target?.known ?? null, world.setting(WILD_ONE));
    const effect = v.parse(Effect, { kind: "damage", amount: system.damage, damageType: system.damageType });
    return {
      title: name,
      img,
      input: {
        attack: { attacker: actor.uuid, style, level, modifiers },
        weapon: { name, img, style: system.style, damageModifiers: bonusesTo(self, "damage") },
        effect,
        target: target?.uuid,
        boons: boon.spent,
      },
      rolls: [plannedRoll(style, t("attack.roll"), level, modifiers)],
      odds: chance === undefined ? undefined : oddsOf(chance, t("attack.hit"), t("attack.miss")),
      notes: [
        summarise(effect, system.style),
        ...(target && !target.known ? [t("plan.unknownDefence")] : []),
      ],
      refusals: [...actingRefusals(self), ...refusals],
    };
  },
  run(card, { attack: roll, weapon, effect, target, boons }) {
    spendBoons(card, boons);
    return swing(card, roll, { ...weapon, caster: roll.attacker, effects: [effect] }, target);
  },
});
