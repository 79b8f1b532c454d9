import { modifier } from "../../src/rules/dice/modifiers.ts";
import { adjust, effectiveLevel, residueRate } from "../../src/rules/weaver/cast/adjust.ts";
import {
  castingOdds,
  chanceToCast,
  judgeAgain,
  judgeAt,
  rollsAgain,
} from "../../src/rules/weaver/cast/instability.ts";
import { canKnow, canPrepare, instancesOf, paidFor, placesOf } from "../../src/rules/weaver/empowerment.ts";
import { Aspect } from "../../src/rules/weaver/items.ts";
import { Training } from "../../src/rules/weaver/levels.ts";
import { priceOf } from "../../src/rules/weaver/price.ts";
import {
  attunementOf,
  erPerHour,
  reserveLimit,
  residuePerNight,
  talentCap,
} from "../../src/rules/weaver/stats.ts";
import { MemoryWorld } from "../support/memory-world.ts";

function weaverWith(items, attributes = {}) {
  const world = new MemoryWorld();
  return world.actor(world.add({ type: "weaver", system: { attributes } }, { items }));
}

let catalogue;
const aspects = () => (catalogue ??= new MemoryWorld().catalogue(Aspect));

export default {
  "weaver-stats"({ iq, ht, eaBought, meditation }) {
    const ea = attunementOf(iq, ht, eaBought);
    return {
      ea,
      erBuyLimit: reserveLimit(ea),
      talentCap: talentCap(ea),
      erPerHour: erPerHour(meditation),
      residuePerMeditatedNight: residuePerNight(meditation),
    };
  },

  "weaver-price"({ profile, base, percents, basis }) {
    const modifiers = percents.map((percent) => ({ percent, levels: 1 }));
    const { subtotal, energy, pool, unstable, full, paid } = priceOf(
      { profile, base: { flat: base, perLevel: 0, levels: 0 }, modifiers },
      basis,
    );
    return { subtotal, energy, pool, unstable, full, paid };
  },

  "weaver-level"({ ea, thaumatologyPoints, skillPoints, talents, spell }) {
    const owned = aspects().map(({ type, name, system }) => ({
      type,
      name,
      system: {
        ...system,
        points: skillPoints[name],
        specialities: system.subAspects
          .filter((sub) => sub in skillPoints)
          .map((sub) => ({ name: sub, points: skillPoints[sub] })),
      },
    }));
    const weaver = weaverWith(
      [
        ...owned,
        ...Object.entries(talents).map(([name, talent]) => ({
          type: "discipline",
          name,
          system: { talent },
        })),
        {
          type: "gurpsSkill",
          name: "Thaumatology",
          system: { difficulty: "veryHard", points: thaumatologyPoints },
        },
      ],
      { iq: ea, ht: ea },
    );
    const involved = spell.map(({ aspect, subAspect }) => ({
      name: aspect,
      subAspect: subAspect ?? "",
      discipline: aspects().find(({ name }) => name === aspect).system.discipline,
    }));
    return { level: new Training(weaver).casting(involved)?.level ?? null };
  },

  "weaver-adjust"({ otherBonuses, situational, buildup, desperate, profile, ...given }) {
    const { weighing, ...spent } = adjust({
      ...given,
      parameters: otherBonuses.flatMap((bonus) => modifier("parameter", bonus)),
      circumstances: modifier("situation", situational),
      rate: residueRate(buildup, desperate, profile),
    });
    return { effective: effectiveLevel(weighing)(0), ...spent };
  },

  "weaver-empowerment"({ mainLevel, alternatives, independents, full }) {
    const instance = (level, independent = false) => ({
      type: "empowerment",
      system: { discipline: "Any", level, independent },
    });
    const weaver = weaverWith([
      instance(mainLevel),
      ...alternatives.map((level) => instance(level)),
      ...independents.map((level) => instance(level, true)),
    ]);
    const instances = instancesOf(weaver, "Any");
    const slots = (how) => instances.filter((slot) => canPrepare(slot, how, full)).length;
    return {
      paid: paidFor(instances),
      activeSpells: placesOf(instances).length,
      canKnow: canKnow(instances, full),
      temporarySlots: slots("temporary"),
      desperateSlots: slots("desperate"),
    };
  },

  "weaver-roll"({ level, instability, total, secondTotal }) {
    const first = judgeAt(instability)(level, total);
    return { outcome: rollsAgain(instability, first) ? judgeAgain(level, secondTotal) : first };
  },

  "weaver-odds": ({ level, instability }) => ({
    success: chanceToCast(level, instability),
    criticalFailure: castingOdds(level, instability).criticalFailure,
  }),
};
