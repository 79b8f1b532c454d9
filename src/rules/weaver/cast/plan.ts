import { barOf, plannedRoll, rollRefusals } from "../../common/roll.ts";
import { chance3d6 } from "../../dice/3d6.ts";
import { effectProblems } from "../../effects/effect.ts";
import { actingRefusals, actionModifiers, bonusesTo, type Subject } from "../../model/subject.ts";
import type { Form } from "../../pipeline/form.ts";
import {
  type Context,
  type Impossible,
  impossible,
  type Plan,
  type PlannedRoll,
} from "../../pipeline/procedure.ts";
import { t, type Text } from "../../text.ts";
import { DAY } from "../../units.ts";
import { askPlace } from "../active.ts";
import { limitProblems } from "../build.ts";
import { instancesOf } from "../empowerment.ts";
import type { WeaverDoc } from "../fields.ts";
import { Training } from "../levels.ts";
import { chanceOfNotice } from "../mishaps.ts";
import { priceOf } from "../price.ts";
import { ENERGY_BASIS } from "../settings.ts";
import { Spell, type SpellDoc } from "../spell.ts";
import { levelProblems, readyRefusals, timeRefusals } from "../spellbook.ts";
import { settled } from "../weaver.ts";
import { namedModifiers } from "./adjust.ts";
import { aimOf, askTargets, askYards, depthOf, previewRelease, reachRefusals } from "./aim.ts";
import { attemptsAfter } from "./attempts.ts";
import type { Release } from "./deliver.ts";
import type { Cast } from "./input.ts";
import { type Attempt, attemptOdds, bestLevel, chanceToOvercome, levelOfRoll } from "./odds.ts";
import { askWay } from "./way.ts";

function askCarving(form: Form) {
  const place = form.text("carvedOn", { label: t("field.carving.place"), hint: t("weaver.carve.placeHint") });
  const trigger = form.text("trigger", {
    label: t("field.carving.trigger"),
    hint: t("weaver.carve.triggerHint"),
  });
  const equipped = form.toggle("tools", { label: t("weaver.carve.tools"), initial: true });
  return { place, trigger, refusals: equipped ? [] : [t("weaver.refusal.noTools")] };
}

const bodyRefusals = ({ statuses }: Subject, speaks: boolean): Text[] => [
  ...(speaks && statuses.includes("silenced") ? [t("weaver.refusal.cannotSpeak")] : []),
  ...(statuses.includes("bound") ? [t("weaver.refusal.cannotGesture")] : []),
];

/** The casting roll is listed as it stands if every parameter roll is made. */
function plannedRolls(attempt: Attempt, chance: number): PlannedRoll[] {
  const { weighing, rolls } = attempt;
  const hoped = rolls.map(({ label, bonus }) => ({ label, value: bonus }));
  return [
    ...rolls.map((roll) => ({
      ...plannedRoll("gurps", roll.label, roll.level, roll.modifiers),
      chance: chance3d6(levelOfRoll(roll)),
    })),
    {
      ...plannedRoll("gurps", t("weaver.cast.roll"), weighing.level, namedModifiers(weighing, hoped)),
      chance,
    },
  ];
}

export function planCast(now: Context<WeaverDoc>, spell: SpellDoc): Plan<Cast> | Impossible {
  const context = spell.system.profile === "carving" ? { ...now, self: settled(now.actor) } : now;
  const { world, actor, self, form } = context;
  const { name, img, system } = spell;
  const [unreadable] = effectProblems(system.effects);
  if (unreadable) return impossible(unreadable);
  if (!system.aspects.length) return impossible(t("weaver.problem.noAspect"));
  const training = new Training(actor);
  const price = priceOf(system, world.setting(ENERGY_BASIS));
  const { tier } = training.stats;

  // A carving finds its targets when it is triggered.
  const carving = system.profile === "carving" ? askCarving(form) : undefined;
  const targets = carving ? [] : askTargets(context, system.delivery, system.effects);
  const yards = carving ? 0 : askYards(context, system.delivery, targets);
  const { place, notes: switching } = askPlace(form, actor, spell, price.full);
  const way = askWay(context, training, spell, price);
  const { attempt, enhanced, pools, spent } = way;
  const seconds = (carving ? DAY : 1) + way.seconds + (place?.switching?.seconds ?? 0);

  const release: Release = {
    actor: actor.uuid,
    name,
    img,
    delivery: enhanced.delivery,
    effects: enhanced.effects,
    targets: targets.map(({ uuid }) => uuid),
    aim: aimOf(
      attempt.weighing.level,
      enhanced.delivery,
      yards,
      carving ? [] : actionModifiers(self, "attack"),
    ),
    damageModifiers: bonusesTo(self, "damage"),
    spent,
  };
  const odds = attemptOdds(attempt);
  const chance = odds.success + odds.criticalSuccess;
  const preview = previewRelease(
    release,
    targets,
    {
      cast: chance,
      overcome: (resistance) => chanceToOvercome(attempt, resistance),
    },
    !!carving,
  );
  const hpLeft = pools.hp.value - spent.hp;

  return {
    title: name,
    img,
    input: {
      release,
      attempt,
      spell: spell.uuid,
      profile: system.profile,
      once: system.state === "desperate",
      enhancements: enhanced.names,
      place,
      ht: self.defences.body,
      tier,
      quirks: { all: system.quirks, pool: pools[price.pool], residue: pools.residue, rate: way.rate },
      carving: carving && {
        place: carving.place,
        trigger: carving.trigger,
        attempts: attemptsAfter(actor, name, world.clock.now, seconds),
      },
    },
    rolls: [...plannedRolls(attempt, chance), ...(carving ? [] : preview.rolls)],
    costs: way.costs,
    odds: barOf(odds),
    risks: [
      ...preview.risks,
      {
        label: t("weaver.mishap.backlash"),
        chance: (1 - chance) * (1 - chance3d6(self.defences.body)),
        tone: "failure",
      },
      { label: t("weaver.mandatory.threats"), chance: chanceOfNotice(system.profile, tier), tone: "neutral" },
    ],
    notes: [
      ...preview.notes,
      ...(attempt.instability
        ? [t(`weaver.instability.${Math.min(4, attempt.instability)}`, { level: attempt.instability })]
        : []),
      ...(system.state === "desperate" ? [t("weaver.cast.lastUse")] : []),
      ...switching,
      ...(Spell.problems?.(system) ?? []),
      ...limitProblems(training, instancesOf(actor, system.discipline), spell, price.full),
    ],
    refusals: [
      ...readyRefusals(spell),
      ...actingRefusals(self),
      ...bodyRefusals(self, !carving || way.parameters.words > 0),
      ...(carving?.refusals ?? reachRefusals(release, yards + depthOf(targets))),
      ...levelProblems(training, system),
      ...enhanced.refusals,
      ...effectProblems(enhanced.effects),
      ...attempt.rolls.flatMap((roll) => rollRefusals("gurps", roll.label, levelOfRoll(roll))),
      ...rollRefusals("gurps", t("weaver.cast.roll"), bestLevel(attempt)),
      ...timeRefusals(context, seconds),
    ],
    confirm: spent.hp && hpLeft <= 0 ? t("weaver.cast.confirmHP", { hp: hpLeft }) : undefined,
    seconds,
    suggestions: [{ label: t("weaver.best.section"), hint: t("weaver.best.hint"), choices: way.best }],
  };
}
