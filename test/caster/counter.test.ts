import { describe, expect, test } from "vitest";
import { cast, crossroads, expectUndone, poolsOf } from "./support.ts";

/** The renegade throws 160 Vis at Toren, for 8 damage. */
async function incoming(prepare = () => {}) {
  const scene = crossroads();
  const { table, renegade, toren } = scene;
  prepare(scene);
  table.faces = Array(8).fill(1);
  const card = await cast(table, renegade, "Substance Spike", [toren], { vis: 160 });
  const amend = (dials) => table.step(card, { do: "amend", dials });
  return { ...scene, card, amend, pools: (actor) => poolsOf(table, actor) };
}

const asked = ({ requests }) => requests.map(({ actor }) => actor);

describe("the counter window", () => {
  test("asks every other caster before any damage, and deals it once all have passed", async () => {
    const { table, card, toren, maelis, pools } = await incoming();
    expect(asked(card)).toEqual([toren, maelis]);
    await table.answer(card, "pass", { actor: toren });
    expect(pools(toren).hp).toBe(44);
    expect((await table.answer(card, "pass", { actor: maelis })).state).toBe("done");
    expect(pools(toren)).toEqual({ hp: 36, vis: 350, substance: 600 });
  });

  test("a counter by one who is not the target burns both sides' Vis and substance", async () => {
    const { table, card, toren, maelis, renegade, pools } = await incoming();
    const { words, state } = await table.answer(card, "counter", {
      actor: maelis,
      values: { how: "a wall of water" },
    });
    expect([state, words]).toEqual(["done", expect.stringContaining("Maelis counters: a wall of water")]);
    expect([toren, maelis, renegade].map(pools)).toEqual([
      { hp: 44, vis: 350, substance: 600 },
      { hp: 34, vis: 190, substance: 570 },
      { hp: 32, vis: 140, substance: 570 },
    ]);
  });

  test("of two who click Counter together, one pays", async () => {
    const { table, card, toren, maelis, pools } = await incoming();
    const [his, hers] = card.requests.map(({ key }) => ({
      do: "answer",
      answers: [{ key, option: "counter" }],
    }));
    await table.step(card, hers, "two");
    expect((await table.step(card, his, "one")).refused).toBe("That has already been answered.");
    expect([pools(toren).vis, pools(maelis).vis]).toEqual([350, 190]);
  });

  test("asks nobody who is short of Vis or substance, or unconscious", async () => {
    const poor = await incoming(({ table, maelis }) => table.set(maelis, "vis.value", 159));
    const dry = await incoming(({ table, maelis }) => {
      for (const name of ["Water", "Ice"]) table.set(table.find(maelis, name), "substance.value", 29);
    });
    const down = await incoming(({ table, maelis }) => table.set(maelis, "hp.value", 0));
    for (const { card, toren } of [poor, dry, down]) expect(asked(card)).toEqual([toren]);
  });

  test("draws on another substance when the preferred one is short", async () => {
    const { table, card, maelis } = await incoming((scene) =>
      scene.table.set(scene.table.find(scene.maelis, "Water"), "substance.value", 29),
    );
    await table.answer(card, "counter", { actor: maelis });
    expect(table.get(table.find(maelis, "Ice"), "substance.value")).toBe(270);
  });

  test("checks the pools as they are at the click", async () => {
    const { table, card, maelis } = await incoming();
    table.set(maelis, "vis.value", 100);
    expect((await table.answer(card, "counter", { actor: maelis })).refused).toContain("Too little Vis");
  });

  test("one knocked out while it waits pays nothing, and the others may still counter", async () => {
    const { table, card, toren, maelis, pools } = await incoming();
    table.set(maelis, "hp.value", 0);
    expect(asked(await table.answer(card, "counter", { actor: maelis }))).toEqual([toren]);
    expect(pools(maelis)).toMatchObject({ vis: 350, substance: 600 });
  });

  test("the GM sets the substance cost, and one beyond everybody closes the window", async () => {
    const { table, card, amend, maelis, pools } = await incoming();
    await amend({ "counter/units": 200 });
    await table.answer(card, "counter", { actor: maelis });
    expect(pools(maelis).substance).toBe(400);

    const dear = await incoming();
    expect((await dear.amend({ "counter/units": 601 })).state).toBe("done");
    expect(dear.pools(dear.toren).hp).toBe(36);
  });

  test("a counter that the GM rules a failure stays paid for, and the attack lands", async () => {
    const { table, card, amend, toren, maelis, pools } = await incoming();
    await table.answer(card, "counter", { actor: maelis });
    expect((await amend({ "counter/fails": 1 })).state).toBe("done");
    expect([pools(toren).hp, pools(maelis).vis]).toEqual([36, 190]);
  });

  test("the GM can skip whoever is left", async () => {
    const { table, card, toren, pools } = await incoming();
    await table.step(card, {
      do: "answer",
      answers: card.requests.map(({ key }) => ({ key, option: "skip" })),
    });
    expect(pools(toren).hp).toBe(36);
  });

  test("deleting the target leaves a card that can finish", async () => {
    const { table, card, toren, maelis } = await incoming();
    table.actors.delete(toren);
    expect((await table.answer(card, "pass", { actor: maelis })).state).toBe("done");
  });

  test("never stores a counterer's name or substance as text", async () => {
    const { table, card, maelis } = await incoming();
    const after = await table.answer(card, "counter", { actor: maelis });
    expect(JSON.stringify([card.card.result, after.card.result])).not.toMatch(/Maelis|Water/);
  });

  test("undo refunds attacker and counterer", async () => {
    const { table, toren, renegade } = crossroads();
    await expectUndone(table, () => cast(table, renegade, "Substance Spike", [toren], { vis: 160 }));
  });
});
