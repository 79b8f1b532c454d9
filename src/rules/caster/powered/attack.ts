import * as v from "valibot";
import { situational } from "../../common/roll.ts";
import { amountProblems, formatAmount, rangeOf } from "../../dice/amount.ts";
import { sumOf } from "../../dice/modifiers.ts";
import { boonFor } from "../../effects/boon.ts";
import { Effect, effectProblems, summarise } from "../../effects/effect.ts";
import { itemsOf } from "../../model/kinds.ts";
import { actingRefusals, actionModifiers, bonusesTo } from "../../model/subject.ts";
import type { Form } from "../../pipeline/form.ts";
import { defineProcedure, impossible, type Target } from "../../pipeline/procedure.ts";
import { t } from "../../text.ts";
import { Caster } from "../actor.ts";
import { chooseStock, feetTo, rangeRefusals, SQUARE } from "../choices.ts";
import type { CasterDoc } from "../data/fields.ts";
import { type Trait, Technique } from "../data/items.ts";
import { featureRefusals, hasFeature, requirementProblems } from "../masteries.ts";
import { traitOf, traitsOf, visOf } from "../numbers.ts";
import { forecast } from "./forecast.ts";
import { castingHitOf, diceFor, edgeMarksOf, LEAST_VIS } from "./hit.ts";
import { PoweredAttack, resolve } from "./resolve.ts";
import { saveDcOf } from "./save.ts";

const attackRefusals = (actor: CasterDoc, technique: Technique) => [
  ...featureRefusals(actor, "powered"),
  ...requirementProblems(actor, technique),
];

function chooseTechnique(form: Form, actor: CasterDoc): Technique | undefined {
  const options = itemsOf(actor, Technique)
    .filter(({ system }) => system.kind === "attack")
    .map((technique) => ({ value: technique.name, label: technique.name, technique }));
  return form.select("technique", { label: t("caster.attack.technique"), options })?.technique;
}

/** How far the attack reaches, and the substance that takes. A line is paid for by its length. */
function chooseExtent(form: Form, { system: { area, range, units } }: Technique, targets: Target[]) {
  const limit = range || Infinity;
  if (area !== "line") return { feet: limit, units };
  const initial = Math.min(limit, Math.max(SQUARE, ...targets.map(feetTo)));
  const bounds = { min: Math.min(SQUARE, limit), max: range || undefined, step: SQUARE };
  const feet = form.number("feet", { label: t("caster.attack.length"), initial, ...bounds });
  return { feet, units: units * Math.ceil(feet / SQUARE) };
}

function chooseAim(form: Form, actor: CasterDoc): string | null {
  const label = t("caster.feature.aim");
  if (!hasFeature(actor, "aim") || !form.toggle("aimed", { label, hint: t("caster.attack.aimHint") }))
    return null;
  return form.text("part", { label: t("caster.attack.part") });
}

/** A Vis-powered attack. No die is rolled to hit, and any other caster may counter it. */
export const attack = defineProcedure(Caster, {
  id: "caster.attack",
  version: 1,
  input: PoweredAttack,
  plan({ world, actor, self, item, form, targets }) {
    const technique = item && Technique.is(item) ? item : chooseTechnique(form, actor);
    if (!technique) return impossible(t("caster.refusal.noTechnique"));
    const { name, img, system } = technique;
    if (system.kind !== "attack") return impossible(t("caster.refusal.passive", { name }));
    if (system.area === "single" && targets.length > 1) return impossible(t("refusal.oneTarget"));

    const pool = visOf(actor);
    const most = Math.max(LEAST_VIS, pool.max, pool.value);
    const vis = form.number("vis", {
      label: t("pool.vis"),
      type: "range",
      initial: Math.min(most, Math.max(LEAST_VIS, system.dice.perVis)),
      min: LEAST_VIS,
      max: most,
    });
    const stock = chooseStock(form, actor);
    const { feet, units } = chooseExtent(form, technique, targets);
    const aim = chooseAim(form, actor);
    const riders = [...system.effects, ...stock.effects];
    const [problem] = effectProblems(riders);
    if (problem) return impossible(problem);

    const traits = (trait: Trait) => [...traitOf(technique, trait), ...traitsOf(actor, trait, stock)];
    const dice = diceFor(technique, vis);
    const amount = formatAmount(dice);
    // More Vis on the slider must not close the dialog, so too many dice is a problem with that choice.
    form.problems.push(...amountProblems(amount));
    const damageModifiers = [...traits("poweredDamage"), ...bonusesTo(self, "damage")];
    const damage = { ...dice, add: sumOf(damageModifiers) };
    const input = {
      caster: actor.uuid,
      name,
      img,
      targets: targets.map(({ uuid }) => uuid),
      vis,
      units,
      parts: [
        ...castingHitOf(vis, aim !== null),
        ...traits("castingHit"),
        ...actionModifiers(self, "casting"),
        ...situational(form, "d20"),
      ],
      ownMarks: edgeMarksOf(actor),
      aim,
      damage: dice.count ? [v.parse(Effect, { kind: "damage", amount, damageType: system.damageType })] : [],
      damageModifiers,
      riders,
      split: system.split,
      saveDc: system.unavoidable ? null : saveDcOf(actor.system.castingBonus),
      // No die is rolled, so a boon that waits for the next action passes unused.
      boons: boonFor(actor, world.clock, []).spent,
    };
    const { notes, ...foreseen } = forecast(world, targets, input, pool.value);
    const range = { dice: formatAmount(damage), type: t(`damage.${system.damageType}`), ...rangeOf(damage) };
    return {
      title: name,
      img,
      input,
      ...foreseen,
      costs: [
        { pool, amount: vis },
        { pool: stock.pool, amount: units },
      ],
      notes: [
        ...(dice.count ? [t(system.split ? "caster.attack.splitRange" : "caster.attack.range", range)] : []),
        ...riders.map((effect) => summarise(effect, "d20")),
        input.saveDc === null
          ? t("caster.attack.unavoidable")
          : t("caster.attack.saveNote", { dc: input.saveDc }),
        ...notes,
      ],
      refusals: [
        ...actingRefusals(self),
        ...attackRefusals(actor, technique),
        ...rangeRefusals(targets, feet),
      ],
    };
  },
  run: resolve,
});
