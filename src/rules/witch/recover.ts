import * as v from "valibot";
import { plannedRoll } from "../common/roll.ts";
import { checkD6 } from "../dice/check-d6.ts";
import { chanceD6 } from "../dice/d6-odds.ts";
import { DIE } from "../dice/d6.ts";
import { wound } from "../harm/d6.ts";
import { heal } from "../harm/harm.ts";
import { WOUND, woundLabel } from "../harm/wounds.ts";
import { icon } from "../icon.ts";
import { WILD_ONE } from "../model/settings.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import { span, t } from "../text.ts";
import { DAY, WEEK } from "../units.ts";
import { skillLabel } from "./skills.ts";
import { Witch, type WitchDoc } from "./witch.ts";

const LIGHT = { heals: 7, worsens: 4 };
const GRAVE = { heals: 9, worsens: 6 };

/** The rest that each wound level needs before a Strength roll, and what that roll must do. */
const HEALING: Partial<Record<number, typeof LIGHT & { rest: number }>> = {
  [WOUND.wounded]: { ...LIGHT, rest: 3 * DAY },
  [WOUND.woundedTwice]: { ...LIGHT, rest: 3 * DAY },
  [WOUND.incapacitated]: { ...GRAVE, rest: 2 * WEEK },
  [WOUND.mortal]: { ...GRAVE, rest: 35 * DAY },
};

/** Undefined for the unhurt and the dead. A change of wound level starts the rest afresh. */
export function convalescenceOf({ system: { wounds, rest } }: WitchDoc) {
  const terms = HEALING[wounds.value];
  return terms && { ...terms, rested: rest.level === wounds.value ? Math.min(rest.seconds, terms.rest) : 0 };
}

/** Natural healing. In downtime it rolls as often as the rest allows, and remembers what is left over. */
export const recover = defineProcedure(Witch, {
  id: "witch.recover",
  version: 1,
  downtime: "usual",
  input: v.object({ actor: v.string(), level: v.number(), strength: v.number(), rest: v.number() }),
  plan({ world, actor, self, downtime }) {
    const terms = convalescenceOf(actor);
    if (!terms) return impossible(t("witch.refusal.noWounds"));
    const { rest, rested, heals, worsens } = terms;
    const seconds = downtime ?? rest - rested;
    const strength = Math.max(DIE, self.defences.body);
    const reach = (total: number) => chanceD6(strength, total, world.setting(WILD_ONE));
    const rolled = rested + seconds >= rest;
    return {
      title: t("procedure.witch.recover"),
      img: icon("night-sleep", "witch"),
      input: { actor: actor.uuid, level: actor.system.wounds.value, strength, rest: rested + seconds },
      seconds,
      notes: [t("witch.recover.terms", { time: span(rest), heals, worsens })],
      ...(rolled && {
        rolls: [{ ...plannedRoll("d6", skillLabel("strength"), strength, []), against: heals }],
        odds: [
          { label: t("witch.recover.heals"), chance: reach(heals), tone: "success" },
          { label: t("witch.recover.same"), chance: reach(worsens + 1) - reach(heals), tone: "neutral" },
          { label: t("witch.recover.worsens"), chance: 1 - reach(worsens + 1), tone: "failure" },
        ],
      }),
    };
  },
  *run(card, { actor, strength: pips, ...start }) {
    let { level, rest } = start;
    let terms = HEALING[level];
    for (let roll = 0; terms && rest >= terms.rest; roll++) {
      const label = t("witch.recover.roll", { time: span(terms.rest), level: woundLabel(level) });
      const { total, success } = yield* checkD6(card, {
        key: `rest${roll}`,
        actor,
        label,
        pips,
        tn: terms.heals,
      });
      level += success ? -1 : Number(total <= terms.worsens);
      rest -= terms.rest;
      terms = HEALING[level];
    }
    card.set(
      t("procedure.witch.recover"),
      actor,
      "system.rest",
      { seconds: terms ? rest : 0, level },
      { shown: "never" },
    );
    if (terms && rest) card.say(t("witch.recover.toGo", { time: span(terms.rest - rest) }));

    const self = card.look("self", actor);
    const change = level - start.level;
    if (self && change < 0) heal(card, self, -change, "d6");
    if (self && change > 0) wound(card, self, level);
    if (change < 0) card.verdict({ tone: "success", text: t("witch.recover.heals") });
    else
      card.verdict(
        change
          ? { tone: "failure", text: t("witch.recover.worsens") }
          : { tone: "neutral", text: t("witch.recover.same") },
      );
  },
});
