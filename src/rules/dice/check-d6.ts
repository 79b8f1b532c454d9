import { sum } from "es-toolkit";
import * as v from "valibot";
import { WILD_ONE } from "../model/settings.ts";
import { momentOf } from "../model/world.ts";
import type { Face } from "../pipeline/card.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { hidden, t } from "../text.ts";
import { amendments, type Check, type Checked, partsOf, report, targetDial } from "./checks.ts";
import { DIE, diceOf, formatDieCode, formatPips, totalOf, WILD_ONES, type WildOne } from "./d6.ts";
import { sumOf } from "./modifiers.ts";

const WILD_DIE = { count: 1, sides: 6, explodes: true };

export interface PoolCheck extends Check {
  /** Before `modifiers`, which are in pips. */
  pips: number;
  /** A total that equals it succeeds. With none, the roll is only a total. */
  tn?: number;
  /** Whose number `tn` is, if it is a defence. */
  defender?: string;
  /** The most Character Points that may be spent on it afterwards: 2, or 5 to dodge or soak. */
  points?: number;
}

/** The world's reading of a Wild Die 1, which the GM may change for this card. */
export function wildOneOf(card: Script): WildOne {
  const index = card.whole.dial({
    key: "wildOne",
    label: t("setting.wildOne.name"),
    value: WILD_ONES.indexOf(card.setting(WILD_ONE)),
    options: WILD_ONES.map((id) => t(`dice.wildOne.${id}`)),
  });
  return WILD_ONES[index] ?? "count";
}

/** Throws a pool and writes nothing. A pool under 1D, which only the GM can allow, throws the Wild Die alone. */
export function* throwPool(card: Script, check: PoolCheck) {
  const pips = Math.max(DIE, check.pips + sumOf(check.modifiers ?? []));
  const count = diceOf(pips) - 1;
  const dice = count ? [WILD_DIE, { count, sides: 6 }] : [WILD_DIE];
  return { pips, ...(yield* card.roll({ ...check, dice, add: pips % DIE })) };
}

/** Each Character Point buys one more die, which explodes but has no mishap. */
function* boughtDice(card: Script, check: PoolCheck, wanted: (bought: number) => boolean): Steps<number[]> {
  const { actor, key, label, points = 0 } = check;
  const bought: number[] = [];
  for (let spent = 0; spent < points && wanted(sum(bought)); spent++) {
    const self = card.whole.look("points", actor);
    const pool = self?.pools.cp;
    if (!pool || pool.value < 1 || self.statuses.includes("forcePoint")) break;
    const unless = { status: "forcePoint", why: t("dice.bothPoints") };
    const options = [{ id: "spend", label: t("dice.spendPoint"), costs: [{ pool, amount: 1 }], unless }];
    if (card.offer({ key: `${key}.point${spent}`, actor, prompt: label, options })?.option !== "spend") break;
    // A Force Point looks here, as the two are never spent in one round.
    const when = card.read(`${key}.point${spent}`, v.string(), ({ clock }) => momentOf(clock));
    card.set(pool.label, actor, "system.cp.spentAt", when, { shown: "never" });
    const { faces } = yield* card.roll({ key: `${key}.point${spent}`, actor, label, dice: [WILD_DIE] });
    bought.push(...faces.flat());
  }
  return bought;
}

/** Rolls a D6 pool with its Wild Die. */
export function* checkD6(card: Script, check: PoolCheck): Steps<Checked & { mishap: boolean; tn?: number }> {
  const {
    pips,
    faces: [wild = [], others = []],
    bonus,
  } = yield* throwPool(card, check);
  const thrown = totalOf(pips, wild, others, wild[0] === 1 ? wildOneOf(card) : "count");
  const extras = amendments(card, check, bonus);
  const tn = check.tn === undefined ? undefined : targetDial(card, check, check.tn);
  const before = thrown.total + sumOf(extras);
  const bought = yield* boughtDice(card, check, (extra) => tn === undefined || before + extra < tn);
  const total = before + sum(bought);

  const faces: Face[] = [
    ...wild.map((value) => ({ value, wild: true, dropped: thrown.drops })),
    ...others.map((value, index) => ({ value, dropped: index === thrown.dropped })),
    ...bought.map((value) => ({ value, bought: true })),
  ];
  const parts = [
    { label: t("dice.pool"), value: formatDieCode(check.pips) },
    ...partsOf(check.modifiers ?? [], formatPips),
    ...partsOf(extras),
  ];
  const outcome = tn === undefined ? undefined : total >= tn ? "success" : "failure";
  const against = tn !== undefined && check.defender ? hidden(check.defender, tn) : tn;
  const checked = report(card, check, { total, outcome, against, faces, parts });
  if (thrown.mishap && !thrown.drops) card.say(t("dice.complication"), { secret: check.secret });
  return { ...checked, mishap: thrown.mishap, tn };
}
