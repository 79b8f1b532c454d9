import { memoize, sumBy } from "es-toolkit";
import type { Choices, Form } from "../../pipeline/form.ts";
import { t } from "../../text.ts";
import { DAY, HOUR, MINUTE } from "../../units.ts";
import { effectiveLevel, type Weighing } from "./adjust.ts";
import { chanceToCast } from "./instability.ts";
import { branchesOf, levelOfRoll, LOWEST_LEVEL } from "./odds.ts";
import { BONUSES, energyChoice, type Ritual, rollsOf, secondsOf } from "./parameters.ts";

const UNITS = { seconds: 1, minutes: MINUTE, hours: HOUR, days: DAY };

/** What the player can spare, beyond the cast itself. */
export function askSpare(form: Form) {
  form.section(t("weaver.best.spare"), { folded: true });
  const time = form.number("spareTime", { label: t("weaver.best.time"), initial: 8, min: 0, max: 9999 });
  const unit = form.pick("spareUnit", ["seconds", "minutes", "hours", "days"], "weaver.unit", {
    label: t("weaver.best.unit"),
  });
  const energy = form.number("spareEnergy", { label: t("weaver.best.energy"), min: 0, max: 999 });
  return { seconds: time * UNITS[unit], energy };
}

export interface Search {
  /** The roll with no parameter but helpers. */
  weighing: Weighing;
  instability: number;
  ritual: Ritual;
  /** What each step of the energy multiplier adds. */
  cost: number;
  spare: { seconds: number; energy: number };
  /** A weaver who is saving energy has chosen not to multiply it. */
  saving: boolean;
}

const TIE = 1e-12;

/** Every set of rolled parameters that can be tried. */
function ritualsOf(ritual: Ritual) {
  const upTo = (most: number, skill: unknown) => BONUSES.slice(0, skill === undefined ? 1 : most + 1);
  return upTo(4, ritual.circle)
    .flatMap((circle) => upTo(4, ritual.gesture).map((gesture) => ({ circle, gesture })))
    .flatMap((wanted) => upTo(1, ritual.support).map((support) => ({ ...wanted, support })))
    .map((wanted) => ({ ...wanted, rolls: rollsOf(wanted, ritual) }))
    .filter(({ rolls }) => rolls.every((roll) => levelOfRoll(roll) >= LOWEST_LEVEL));
}

/** Of the parameters that give the best chance, those that take least energy, then time, then rolling. */
export function bestParameters({ weighing, instability, ritual, cost, spare, saving }: Search): Choices {
  const levelAfter = effectiveLevel(weighing);
  const chanceAt = memoize((level: number) => (level < LOWEST_LEVEL ? 0 : chanceToCast(level, instability)));
  const energies = BONUSES.filter((bonus) => bonus * cost <= (saving ? 0 : spare.energy));

  let best = {
    chance: -1,
    energy: 0,
    seconds: 0,
    effort: 0,
    time: 0,
    circle: 0,
    words: 0,
    gesture: 0,
    support: 0,
  };
  for (const { circle, gesture, support, rolls } of ritualsOf(ritual)) {
    const branches = branchesOf(rolls);
    const chanceWith = memoize((sure: number) =>
      sumBy(branches, ({ earned, chance }) => chance * chanceAt(levelAfter(sure + earned))),
    );
    const effort = circle + gesture + support;
    for (const time of BONUSES)
      for (const words of BONUSES) {
        const seconds = secondsOf({ time, circle, words });
        if (seconds > spare.seconds) continue;
        for (const energy of energies) {
          const chance = chanceWith(energy + time + words);
          const cheaper = (energy - best.energy || seconds - best.seconds || effort - best.effort) < 0;
          if (chance > best.chance + TIE || (chance > best.chance - TIE && cheaper))
            best = { chance, energy, seconds, effort, time, circle, words, gesture, support };
        }
      }
  }
  return {
    time: String(best.time),
    words: String(best.words),
    ...(!saving && { energy: energyChoice(best.energy) }),
    ...(ritual.circle !== undefined && { circle: String(best.circle) }),
    ...(ritual.gesture !== undefined && { gesture: String(best.gesture) }),
    ...(ritual.support && { support: best.support ? ritual.support.name : "" }),
  };
}
