import { memoize, sumBy, uniqBy } from "es-toolkit";

import { chanceD6 } from "../dice/d6-odds.ts";
import { DIE, formatPips, type WildOne } from "../dice/d6.ts";
import { actingRefusals, doubled } from "../model/subject.ts";
import type { World } from "../model/world.ts";
import type { Chance } from "../pipeline/procedure.ts";
import { t, who } from "../text.ts";
import { hindrances, type WitchContext } from "./action.ts";
import { isFellow, sameCoven } from "./coven.ts";
import { chorusPips, finalPips, type WeaveRoll } from "./rolls.ts";
import { pipsOf, skillLabel } from "./skills.ts";
import { Witch } from "./witch.ts";

/** The target number to keep the meter. */
export const METER = 15;

/** An assistant's roll: scholar for a witch, and its one skill for a D6 NPC. Null if they cannot make it. */
export function voiceOf(world: World, uuid: string): WeaveRoll | null {
  const actor = world.actor(uuid);
  const self = world.subject(uuid);
  if (!actor || self?.style !== "d6" || actingRefusals(self).length) return null;
  const pips = Witch.is(actor) ? pipsOf(actor.system, "scholar") : self.attack;
  const modifiers = [...doubled(self, pips), ...hindrances(self)];
  const roll = {
    skill: "scholar",
    label: skillLabel("scholar"),
    pips,
    modifiers,
    tn: METER,
    tnModifiers: [],
  };
  return finalPips(roll) >= DIE ? roll : null;
}

/** Offers her fellows who are there and anyone targeted. At first it is the targets, or else the leader's coven. */
export function askAssistants(context: WitchContext): string[] {
  const { world, actor, form, targets } = context;
  const targeted = targets
    .filter(({ uuid }) => world.subject(uuid)?.style === "d6")
    .map(({ uuid }) => ({ uuid, initial: true }));
  const witches = world
    .present()
    .filter((other) => isFellow(context, other))
    .map((other) => ({ uuid: other.uuid, initial: !targeted.length && sameCoven(actor, other) }));
  form.section(t("witch.chorus.assistants"));
  return uniqBy([...targeted, ...witches], ({ uuid }) => uuid)
    .filter(({ uuid }) => uuid !== actor.uuid)
    .filter(({ uuid, initial }) => form.toggle(uuid.replaceAll(".", "-"), { label: who(uuid), initial }))
    .map(({ uuid }) => uuid);
}

/** The exact chance of each bonus from voices with these pools, best first. */
export function chorusOdds(pools: number[], wildOne: WildOne): Chance[] {
  const chanceOf = memoize((pips: number) => chanceD6(pips, METER, wildOne));
  const bySuccesses = pools
    .map((pips) => chanceOf(pips))
    .reduce(
      (odds, keeps) =>
        [...odds, 0].map((chance, count) => chance * (1 - keeps) + (odds[count - 1] ?? 0) * keeps),
      [1],
    );
  const byBonus = Map.groupBy(bySuccesses.entries(), ([successes]) => chorusPips(successes));
  return [...byBonus]
    .toSorted(([a], [b]) => b - a)
    .map(([pips, counts]) => ({
      label: pips ? formatPips(pips) : t("witch.chorus.noBonus"),
      chance: sumBy(counts, ([, chance]) => chance),
      tone: pips > DIE + 1 ? "criticalSuccess" : pips ? "success" : "failure",
    }));
}
