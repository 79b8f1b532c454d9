import { situational } from "../../common/roll.ts";
import { type Modifier, modifier } from "../../dice/modifiers.ts";
import { actionModifiers } from "../../model/subject.ts";
import type { Cost } from "../../pipeline/card.ts";
import type { Context } from "../../pipeline/procedure.ts";
import { t } from "../../text.ts";
import type { WeaverDoc } from "../fields.ts";
import { relativeLevel, type Training } from "../levels.ts";
import type { Price } from "../price.ts";
import type { Quirk, SpellDoc } from "../spell.ts";
import { buildupOf } from "../stats.ts";
import { poolsOf } from "../weaver.ts";
import { adjust, enhancementSteps, residueRate } from "./adjust.ts";
import { repeatPenalty } from "./attempts.ts";
import { askSpare, bestParameters } from "./best-odds.ts";
import { askEnhancements } from "./enhancements.ts";
import type { Attempt } from "./odds.ts";
import { askParameters, askSubtlety, rollsOf, secondsOf, sureBonuses } from "./parameters.ts";

const NO_SYMBOLS = -2;

export const quirkCount = (quirks: Quirk[], kind: Quirk["kind"], shown: boolean): number =>
  quirks.filter((quirk) => quirk.kind === kind && quirk.shown === shown).length;

export const quirkPenalty = (quirks: Quirk[], shown: boolean): Modifier[] =>
  modifier(t("weaver.cast.quirks"), -quirkCount(quirks, "skill", shown));

/** Shamanism and carving rest on Symbol Drawing. */
const symbolPenalty = (training: Training, { system }: SpellDoc): Modifier[] =>
  system.profile !== "standard" && training.core("symbolDrawing") === undefined
    ? modifier(t("weaver.cast.noSymbols"), NO_SYMBOLS)
    : [];

/** Asks how the spell is to be cast, and works out the roll, the costs and the time that follow. */
export function askWay(context: Context<WeaverDoc>, training: Training, spell: SpellDoc, price: Price) {
  const { world, actor, self, form } = context;
  const { profile, quirks, state, aspects } = spell.system;
  const carving = profile === "carving";
  const circumstances = [
    ...symbolPenalty(training, spell),
    ...quirkPenalty(quirks, true),
    ...(carving ? repeatPenalty(actor, spell.name, world.clock.now) : []),
    ...actionModifiers(self, "casting"),
    ...situational(form, "gurps"),
    ...(carving ? [] : askSubtlety(form)),
  ];

  form.section(t("weaver.cast.enhancements"), { folded: true });
  const enhanced = askEnhancements(form, spell.system);

  form.section(t("weaver.cast.parameters"));
  const energy = price.energy + quirkCount(quirks, "energy", true);
  const unsaved = energy + enhancementSteps(enhanced.percent);
  const { parameters, ritual, saved } = askParameters(form, training, unsaved, actionModifiers(self));
  const extraPool = form.pick("extraPool", ["er", "fp", "hp"], "pool", {
    label: t("weaver.parameter.extraPool"),
    initial: price.pool,
  });
  // The party's downtime has no Best odds button to ask this for.
  const spare = context.downtime === undefined ? askSpare(form) : { seconds: 0, energy: 0 };

  const rate = residueRate(buildupOf(actor), state === "desperate", profile);
  // With no level the cast is refused. If the GM allows it, it is rolled as an untrained skill.
  const level = training.casting(aspects)?.level ?? training.stats.ea + relativeLevel("veryHard", 0);
  const terms = { level, energy, enhancePercent: enhanced.percent, saved, circumstances, rate };
  const { cost, extra, residue, weighing } = adjust({
    ...terms,
    multiplier: parameters.energy + 1,
    parameters: sureBonuses(parameters),
  });
  const instability = price.unstable + training.stats.tier;
  const attempt: Attempt = { weighing, rolls: rollsOf(parameters, ritual), instability };

  const pools = poolsOf(actor, training.stats);
  const from = (id: typeof extraPool) => (price.pool === id ? cost : 0) + (extraPool === id ? extra : 0);
  const costs: Cost[] = [
    ...(["er", "fp", "hp"] as const).map((id) => ({
      pool: pools[id],
      amount: from(id),
      overdraw: id === "hp",
    })),
    { pool: pools.residue, amount: -residue },
  ].filter(({ amount }) => amount);

  function best() {
    const helped = sureBonuses({ ...parameters, time: 0, words: 0 });
    // It never suggests more than the pool holds, or the last hit point.
    const held = pools[extraPool].value - (extraPool === price.pool ? cost : 0) - Number(extraPool === "hp");
    return bestParameters({
      weighing: adjust({ ...terms, multiplier: 1, parameters: helped }).weighing,
      instability,
      ritual,
      cost,
      spare: { ...spare, energy: Math.max(0, Math.min(spare.energy, held)) },
      saving: saved > 0,
    });
  }

  const spent = { er: from("er"), hp: from("hp"), residue };
  return { enhanced, parameters, attempt, costs, spent, rate, pools, seconds: secondsOf(parameters), best };
}
