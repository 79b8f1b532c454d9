import { sumBy } from "es-toolkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cast, crossroads, thug, toren } from "./support.ts";

describe("upkeep", () => {
  test("is billed once however the tracker is rewound and advanced", async () => {
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 10 }), async (rounds) => {
        const { shape, turn, pools } = toren();
        await turn(1);
        await shape();
        for (const round of rounds) await turn(round);
        const fresh = rounds.filter((round, index) => round > Math.max(1, ...rounds.slice(0, index)));
        expect(pools().vis).toBe(330 - 20 * fresh.length);
      }),
      { seed: 5, numRuns: 25 },
    );
  });

  test("a weapon shaped out of turn is billed when the caster's turn comes", async () => {
    const { table, shape, turn, pools } = toren();
    await table.turn(thug(table), 1);
    await shape();
    await turn(1);
    expect(pools().vis).toBe(310);
  });

  test("pays for the oldest first, and still keeps a younger one that it can afford", async () => {
    const { table, actor, shape, turn, held, pools } = toren();
    table.set(table.find(actor, "Stone"), "substance.value", 999);
    for (const form of ["Mace", "Longsword", "Dagger"]) await shape(form);
    table.set(actor, "vis.value", 40);
    await turn();
    expect([held(), pools().vis]).toEqual([["Mace", "Dagger"], 5]);
  });

  test("its card feeds once, after refusing more than is left, and then releases", async () => {
    const { table, run, shape, turn, held, pools } = toren();
    await shape();
    const card = await turn();
    expect(card.state).toBe("done");
    expect((await table.answer(card, "feed", { values: { vis: 311 } })).words).toContain("Too little Vis");
    const fed = await table.answer(card, "feed", { values: { vis: 100 } });
    expect([pools().vis, fed.offers[0].options.map(({ id }) => id)]).toEqual([210, ["release"]]);
    expect((await run("feed")).refused).toContain("already fed");
    await table.answer(card, "release");
    expect([held(), pools()]).toMatchObject([[], { vis: 210, substance: 600 }]);
  });

  test("its card neither feeds nor refunds again what the sheet already has", async () => {
    const { table, run, shape, turn, pools } = toren();
    await shape("Dagger");
    await shape();
    const card = await turn();
    await run("feed", { vis: 10 });
    await run("release");
    const before = pools();
    await table.answer(card, "feed", { values: { vis: 10 } });
    await table.step(card, { do: "answer", answers: [{ key: card.offers[1].key, option: "release" }] });
    expect(pools()).toEqual(before);
  });

  test("a button passes the turn only where the tracker does not", async () => {
    const { table, actor, run, shape, turn, pools } = toren();
    await shape();
    await run("passTurn");
    expect(pools().vis).toBe(310);
    await turn();
    expect((await run("passTurn")).refused).toContain("the tracker passes turns");
    table.bystanders.add(actor);
    await run("passTurn");
    expect(pools().vis).toBe(270);
  });
});

describe("re-absorbing", () => {
  test("comes with a minute on the clock, in one step or several", async () => {
    const { table, shape, held } = toren();
    await shape();
    await table.advance(59);
    expect(held()).toHaveLength(1);
    expect((await table.advance(1))[0].words).toContain("a minute or more has passed");
    expect(held()).toEqual([]);
  });

  test("never comes from the rounds of a combat", async () => {
    const { table, shape, held } = toren();
    const other = thug(table);
    await shape();
    for (let round = 1; round <= 15; round++) {
      await table.turn(other, round);
      await table.advance(6);
    }
    expect(held()).toHaveLength(1);
  });

  test("comes with being knocked out, by a card or by hand", async () => {
    const { table, toren: actor, maelis, renegade } = crossroads();
    const { shape, held, pools } = toren({}, table, actor);
    await shape();
    for (const uuid of [actor, maelis]) table.set(uuid, "vis.value", 20);
    table.set(actor, "hp.value", 1);
    const card = await cast(table, renegade, "Substance Spike", [actor], { vis: 160 });
    expect([held(), pools().substance]).toEqual([[], 600]);
    await table.undo(card);
    expect([held(), pools().substance]).toEqual([["Short Sword"], 360]);
    table.set(actor, "hp.value", 0);
    await table.trigger({ on: "change" });
    expect([held(), pools().substance]).toEqual([[], 600]);
  });

  test.each(["Short Sword", "Stone"])("comes with deleting the item %s", async (name) => {
    const { table, actor, shape, held } = toren();
    const { _id } = table.source(table.find(actor, name));
    await shape();
    table.actors.get(actor).items = table.actors.get(actor).items.filter((item) => item._id !== _id);
    await table.trigger({ on: "change" });
    expect(held()).toEqual([]);
  });

  test("six weapons each have a cost, and can each be ended", async () => {
    const { table, actor, shape, held } = toren();
    table.set(table.find(actor, "Stone"), "substance.value", 960);
    for (let count = 0; count < 6; count++) await shape("Dagger");
    const { effects } = table.actor(actor);
    expect(effects.map(({ sustain }) => table.say(sustain.cost))).toEqual(Array(6).fill("15 Vis a turn"));
    await table.run("common.end", { actor, source: effects[2].uuid });
    expect(held()).toHaveLength(5);
  });

  test("substance is never made or lost, and Vis never rises", async () => {
    const step = fc.constantFrom("shape", "feed", "passTurn", "release", "infuse");
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 12 }), fc.nat(120), async (steps, vis) => {
        const { table, actor, run, pools } = toren({ "vis.value": vis });
        for (const name of steps) {
          const before = pools().vis;
          await run(name);
          const shaped = sumBy(table.actor(actor).effects, ({ sustain }) => sustain.refund[0].amount);
          expect([pools().substance + shaped, pools().vis <= before]).toEqual([600, true]);
        }
      }),
      { seed: 5, numRuns: 25 },
    );
  });
});
