import { formatDieCode, parseDieCode } from "../../src/rules/dice/d6.ts";
import { modifier } from "../../src/rules/dice/modifiers.ts";
import { woundPenalty } from "../../src/rules/harm/wounds.ts";
import { emptyResult } from "../../src/rules/pipeline/card.ts";
import { Script } from "../../src/rules/pipeline/script.ts";
import { HOUR } from "../../src/rules/units.ts";
import { routeModifiers } from "../../src/rules/witch/link.ts";
import { rollRefusals, weaveOdds } from "../../src/rules/witch/odds.ts";
import { perform } from "../../src/rules/witch/perform.ts";
import { chorusPips, finalPips, finalTn, FOCI, underCircumstances } from "../../src/rules/witch/rolls.ts";
import { actionPenalty } from "../../src/rules/witch/standing.ts";

const pipsOf = (code) => parseDieCode(code).pips;

const rollsOf = ({ rolls, spread, keptUp, woundDice, focus, chorus, route, backlashOn }) =>
  underCircumstances(
    rolls.map(({ skill, dice, tn }) => ({
      skill,
      label: skill,
      pips: pipsOf(dice),
      tn,
      modifiers: [],
      tnModifiers: [],
    })),
    {
      spread,
      modifiers: [...actionPenalty("kept up", keptUp), ...modifier("wounds", woundPenalty(woundDice))],
      aids: [
        ...(focus ? [{ ...FOCI[focus.kind], roll: focus.roll }] : []),
        ...(chorus ? [{ label: "chorus", pips: chorusPips(chorus.successes), roll: chorus.roll }] : []),
      ],
      route: route
        ? {
            backlashOn,
            modifiers: routeModifiers(
              { ...route, age: route.linkAgeHours * HOUR },
              route.distance,
              route.shielding,
            ),
          }
        : undefined,
    },
  );

export default {
  "witch-odds"(given) {
    const rolls = rollsOf(given);
    if (rollRefusals(rolls).length) return { refused: true };
    const { success, backlash } = weaveOdds(
      rolls,
      given.resistance && pipsOf(given.resistance),
      given.wildOne,
    );
    const pools = rolls.map((roll) => formatDieCode(finalPips(roll)));
    return { refused: false, pools, tns: rolls.map(finalTn), success, backlash };
  },

  "witch-cast"(given) {
    const facts = { throws: {}, answers: {}, dials: {}, reads: {} };
    const world = { setting: () => given.wildOne, subject: () => undefined };
    const card = new Script({ facts, world, result: emptyResult(), ledger: [] });
    const resist = function* () {
      return [given.resistanceTotal];
    };
    const action = { actor: "witch", rolls: rollsOf(given), boons: [] };
    const steps = perform(card, action, given.resistanceTotal === null ? undefined : resist);
    const throws = given.throws.values();
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      const { wild, others } = throws.next().value;
      facts.throws[step.value.key] = { faces: [wild, others], bonus: 0 };
    }
    const { totals, success, backlash } = step.value;
    return { totals, success, backlash };
  },
};
