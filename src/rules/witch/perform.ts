import { checkD6 } from "../dice/check-d6.ts";
import { targetDial } from "../dice/checks.ts";
import { spendBoons } from "../effects/boon.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { t, type Text } from "../text.ts";
import { type Action, againstOf, tnNotes } from "./action.ts";
import { barsOf, finalTn, resistanceShift } from "./rolls.ts";

/** Gives each defender's resistance total, or null for one who does not resist. They hold with `toHold`. */
export type Resist = (toHold: number) => Steps<(number | null)[]>;

export interface Performed {
  totals: number[];
  /** What the last roll that was made had to meet or exceed. */
  against?: Text;
  /** Its target number, as the GM left it. */
  tn?: number | null;
  success: boolean;
  /** Whether it overcame each defender. */
  caught: boolean[];
  backlash: boolean;
}

/** Makes a working's rolls in order, stopping at the first failure. Only the last can be resisted. */
export function* perform(card: Script, { actor, rolls, boons }: Action, resist?: Resist): Steps<Performed> {
  spendBoons(card, boons);
  const done: Performed = { totals: [], success: false, caught: [], backlash: false };
  for (const [index, roll] of rolls.entries()) {
    const contest = index === rolls.length - 1 ? resist : undefined;
    const { pips, modifiers, backlash } = roll;
    const check = { key: `roll${index}`, actor, label: roll.label, pips, modifiers, points: 2 };
    const written = finalTn(roll);
    for (const note of tnNotes(roll)) card.say(note);
    // A contest has no known target yet, so Character Points stay on offer whatever it totals.
    const rolled = yield* checkD6(card, { ...check, tn: contest ? undefined : (written ?? undefined) });
    const { total, mishap } = rolled;
    const tn = rolled.tn ?? (written === null ? null : targetDial(card, check, written));

    // Short of the target number the weave has failed, but resistance can still deepen a miss into backlash.
    const contested = contest && (backlash || total >= (tn ?? total));
    const shift = resistanceShift(roll);
    done.against = contested
      ? againstOf({ ...roll, ...(tn !== null && { tn, tnModifiers: [] }) }, true)
      : (tn ?? undefined);
    if (contested)
      card.verdict({ tone: "neutral", text: t("witch.cast.woven"), total, against: done.against });
    const resistances = contested ? yield* contest(total - shift) : [null];
    const bars = resistances.map((resistance) => barsOf(tn, resistance === null ? null : resistance + shift));
    const caught = bars.map(({ succeeds }) => total >= succeeds);

    done.totals.push(total);
    done.tn = tn;
    done.success = caught.includes(true);
    if (contested) done.caught = caught;
    if (backlash && ((mishap && backlash.onWildOne) || bars.some(({ safe }) => total < safe)))
      done.backlash = true;
    if (!done.success) break;
  }
  return done;
}

export function announce(card: Script, { success, totals, against }: Performed, text?: Text): void {
  const tone = success ? "success" : "failure";
  card.verdict({ tone, text: text ?? t(`outcome.${tone}`), total: totals.at(-1), against });
}
