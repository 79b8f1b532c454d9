import { range, sum } from "es-toolkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chanceD6, chanceToBeat, poolOdds, totalsOf } from "../../src/rules/dice/d6-odds.ts";
import { diceOf, totalOf, WILD_ONES } from "../../src/rules/dice/d6.ts";
import { coven } from "./coven.ts";

const FACES = range(1, 7);
const throwsOf = (dice) =>
  dice ? throwsOf(dice - 1).flatMap((rest) => FACES.map((face) => [...rest, face])) : [[]];
const CHAINS = range(20).flatMap((sixes) => range(1, 6).map((last) => [...range(sixes).fill(6), last]));

/** Every way that the dice can fall, read by the function that reads real throws. */
function bruteForce(pips, wildOne) {
  const odds = new Map();
  for (const others of throwsOf(diceOf(pips) - 1))
    for (const wild of CHAINS) {
      const { total } = totalOf(pips, wild, others, wildOne);
      odds.set(total, (odds.get(total) ?? 0) + 6 ** -(wild.length + others.length));
    }
  return odds;
}

test.each(WILD_ONES)("every total of every pool to 5D+2 has its true chance when a 1 is to %s", (wildOne) => {
  for (const pips of range(3, 18)) {
    const expected = bruteForce(pips, wildOne);
    const errors = totalsOf(poolOdds(pips, wildOne)).map((chance, total) =>
      Math.abs(chance - (expected.get(total) ?? 0)),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-12);
  }
});

test.each(WILD_ONES)("opposed odds agree with brute force when a 1 is to %s", (wildOne) => {
  const defence = [...bruteForce(7, wildOne)];
  for (const [floor, margin] of [
    [-1, 1],
    [12, 1],
    [-1, 13],
  ]) {
    const wins = [...bruteForce(11, wildOne)].flatMap(([total, chance]) =>
      defence.map(([against, other]) => (total > floor && total - against >= margin ? chance * other : 0)),
    );
    expect(chanceToBeat(11, 7, wildOne, floor, margin)).toBeCloseTo(sum(wins), 12);
  }
});

test("any pool's odds add up to 1, and another die never hurts", async () => {
  const pools = [
    fc.integer({ min: 3, max: 301 }),
    fc.integer({ min: 1, max: 400 }),
    fc.constantFrom(...WILD_ONES),
  ];
  await fc.assert(
    fc.property(...pools, (pips, tn, wildOne) => {
      expect(sum([...totalsOf(poolOdds(pips, wildOne))])).toBeCloseTo(1, 11);
      expect(chanceD6(pips + 3, tn, wildOne)).toBeGreaterThanOrEqual(chanceD6(pips, tn, wildOne) - 1e-11);
    }),
    { seed: 4 },
  );
});

const CASTS = 1000;

test.each(WILD_ONES)(
  "real routed casts agree with the dialog's odds when a 1 is to %s",
  async (wildOne) => {
    const { table, sira, foe, order } = coven({ seed: 7 });
    table.settings.wildOne = wildOne;
    table.set(foe, "d6.mind", 12);
    const route = table.give(sira, { type: "effigy", system: { target: foe, link: "hair", boundUntil: 99 } });
    const hex = order("Hex of Faltering", { choices: { route }, as: "gm" });
    const { odds, risks } = table.plan("witch.cast", hex).plan;
    const fresh = structuredClone(table.actors);
    const seen = { success: 0, backlash: 0 };
    for (let cast = 0; cast < CASTS; cast++) {
      const card = await table.finish(await table.run("witch.cast", hex));
      seen.success += Number(card.verdict.tone === "success");
      seen.backlash += Number(table.get(route, "burnt"));
      table.actors = structuredClone(fresh);
      table.cards.clear();
    }
    for (const [count, chance] of [
      [seen.success, odds[0].chance],
      [seen.backlash, risks[0].chance],
    ])
      expect(Math.abs(count / CASTS - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / CASTS));
  },
  60_000,
);
