import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TOTALS } from "../../src/rules/dice/3d6.ts";
import { planOf } from "../../src/rules/pipeline/plan.ts";
import { emptyResult } from "../../src/rules/pipeline/card.ts";
import { Script } from "../../src/rules/pipeline/script.ts";
import { procedureOf } from "../../src/rules/procedures.ts";
import { BOLT, faces, scene, skill } from "./support.ts";

const CASTS = 2500;
const HEX = { delivery: { kind: "resisted" }, effects: [{ kind: "drain", pool: "hp", amount: "1" }] };

/** Plays the real procedure once on seeded dice, with every target defending, and writes nothing. */
function play(table, input, foe, face) {
  const answers = Object.fromEntries(["dodge", "resist"].map((option) => [`${foe}/${option}`, { option }]));
  const facts = { throws: {}, answers, dials: {}, reads: {} };
  const run = {
    id: "card",
    clock: table.clock,
    world: table,
    facts,
    result: emptyResult(),
    ledger: [],
    mayChange: () => true,
  };
  for (const need of procedureOf("weaver.cast").run(new Script(run), input)) {
    if (need.need === "answer") throw new Error("The cast waits for an answer");
    if (need.need === "damage") facts.reads[need.key] = need.amount;
    else
      facts.throws[need.key] = {
        bonus: 0,
        faces: need.dice.map(({ count }) => Array.from({ length: count }, face)),
      };
  }
  return run.result;
}

const line = ({ lines }, key) => lines.find(({ text }) => text.key === key);
const outcomeOf = (result) =>
  (line(result, "weaver.cast.again") ?? line(result, "weaver.cast.roll") ?? result.verdict).tone;

describe("the odds in the dialog", () => {
  it.each([
    [
      "a stable attack with three parameter rolls",
      0,
      BOLT,
      { modifier: -6, circle: "3", gesture: "2", support: "Physics" },
    ],
    ["a resisted spell at instability 1", 13, HEX, { modifier: -5, gesture: "3" }],
    ["a cast that may fall below 3", 25, HEX, { modifier: -11, circle: "4", gesture: "4" }],
    ["a master at instability 3", 37, HEX, { modifier: 6 }],
  ])("match a seeded simulation of %s", async (_, residue, system, choices) => {
    const { table, foe, give, plan } = scene({
      set: { "residue.value": residue },
      items: [skill("Physics", 1)],
    });
    const { odds, risks, input } = plan("cast", give("Spell", system), choices, {
      targets: [foe],
      as: "gm",
    }).plan;
    const thrown = await fc.sample(fc.noBias(fc.integer({ min: 1, max: 6 })), {
      seed: 7,
      numRuns: 30 * CASTS,
    });
    const results = Array.from({ length: CASTS }, () => play(table, input, foe, () => thrown.pop()));

    const events = [
      ...odds.map(({ tone, chance }) => [chance, (result) => outcomeOf(result) === tone]),
      [risks[0].chance, ({ dials }) => dials.some(({ key }) => key === `effects/${foe}/0/damage`)],
      [risks[1].chance, (result) => line(result, "weaver.mishap.backlash")],
      [risks[2].chance, (result) => line(result, "weaver.mishap.noticed")],
    ];
    for (const [chance, happened] of events) {
      const deviation = Math.sqrt((chance * (1 - chance)) / CASTS);
      expect(Math.abs(results.filter(happened).length / CASTS - chance)).toBeLessThanOrEqual(4 * deviation);
    }
  });

  it("are exactly what every throw of a gesture, a casting and its second roll adds up to", () => {
    const { table, foe, give, plan } = scene({ set: { "residue.value": 13 } });
    const { odds, input } = plan("cast", give("Spell"), { modifier: -10, gesture: "3" }).plan;
    const sums = Object.fromEntries(odds.map(({ tone }) => [tone, 0]));
    for (const gesture of TOTALS)
      for (const casting of TOTALS)
        for (const again of TOTALS) {
          const thrown = [gesture, casting, again].flatMap(({ total }) => faces(total));
          sums[outcomeOf(play(table, input, foe, () => thrown.shift() ?? 3))] +=
            gesture.chance * casting.chance * again.chance;
        }
    for (const { tone, chance } of odds) expect(sums[tone]).toBeCloseTo(chance, 12);
  });
});

describe("Best odds", () => {
  const { table, actor, give } = scene({ items: [skill("Physics", 8)] });
  const source = give("Spell");
  const planned = (choices) => planOf(table, procedureOf("weaver.cast"), { actor, source, choices });
  const suggested = (choices) => planned(choices).plan.suggestions[0].choices();

  it("spends nothing when there is nothing to cancel", () => {
    expect(suggested({ spareEnergy: 9, spareUnit: "days", words: "3" })).toEqual({
      energy: "x1",
      time: "0",
      words: "0",
      circle: "0",
      gesture: "0",
    });
  });

  it("prefers time to energy, and the least time", () => {
    expect(suggested({ modifier: -5, spareEnergy: 9, spareTime: 2, spareUnit: "hours" })).toMatchObject({
      energy: "x1",
      time: "1",
      words: "4",
      gesture: "0",
    });
  });

  it("stays within what can be spared, and no choice within it does better", async () => {
    const bonus = fc.constantFrom("0", "1", "2", "3", "4");
    const given = fc.record({
      modifier: fc.integer({ min: -12, max: 2 }),
      spareEnergy: fc.nat(12),
      spareTime: fc.constantFrom(0, 3, 70, 4000, 9999),
      helpers: bonus,
      support: fc.constantFrom("", "Physics"),
    });
    const rival = fc.record({
      energy: fc.constantFrom("x1", "x2", "x3"),
      time: fc.constantFrom("0", "1"),
      circle: fc.constantFrom("0", "0", "1", "2"),
      words: bonus,
      gesture: bonus,
    });
    const judge = (terms, parameters) => {
      const { plan, refusals } = planned({ ...terms, ...parameters });
      const fits = plan.seconds - 1 <= terms.spareTime && plan.costs[0].amount - 2 <= terms.spareEnergy;
      return { fits, chance: refusals.length ? 0 : plan.odds[0].chance + plan.odds[1].chance };
    };
    const property = fc.property(
      given,
      fc.array(rival, { minLength: 12, maxLength: 12 }),
      (terms, rivals) => {
        const best = judge(terms, suggested(terms));
        expect(best.fits).toBe(true);
        for (const other of rivals.map((parameters) => judge(terms, parameters)))
          if (other.fits) expect(best.chance).toBeGreaterThan(other.chance - 1e-9);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 40 });
  });
});
