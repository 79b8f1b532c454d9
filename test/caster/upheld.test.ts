import { describe, expect, test } from "vitest";
import { longRest } from "../../src/rules/caster/rests.ts";
import { Form } from "../../src/rules/pipeline/form.ts";
import { HOUR } from "../../src/rules/units.ts";
import { crossroads, expectUndone, poolsOf, thug, toren } from "./support.ts";

describe("an upheld weapon", () => {
  test("plays the text's example", async () => {
    const { table, run, shape, turn, held, pools, hit } = toren();
    await turn();
    await shape();
    expect(pools()).toMatchObject({ vis: 330, substance: 360 });
    expect((await run("feed", { vis: 100 })).refused).toContain("turn that it is shaped");
    await turn();
    expect((await run("feed", { vis: 100 })).words).toContain("Short Sword: +10 damage, 120 Vis a turn.");
    expect(await hit(thug(table), 10, 4)).toBe(4 + 3 + 1 + 10);
    expect((await turn()).words).toContain("Upheld for 120 Vis. Turns left: 0");
    expect((await turn()).words).toContain("re-absorbs, because its 120 Vis cannot be paid");
    expect([held(), pools()]).toMatchObject([[], { vis: 90, substance: 600 }]);
  });

  test("attacks against AC with no counter, and a natural 20 doubles only the dice", async () => {
    const { table, toren: actor } = crossroads();
    const { shape, hit } = toren({}, table, actor);
    await shape();
    expect(await hit(thug(table), 3)).toBe(0);
    expect(await hit(thug(table), 4, 2)).toBe(6);
    expect(await hit(thug(table), 20, 2, 5)).toBe(11);
  });

  test("cannot strike beyond its reach", async () => {
    const { table, run, shape } = toren();
    const targets = [{ uuid: thug(table), metres: 3.048 }];
    await shape();
    expect((await run("strike", {}, { targets })).refused).toBe("Thug is 10 feet away, and this reaches 5.");
    await shape("Dagger", { implicit: "reach" });
    expect((await run("strike", {}, { targets })).refused).toBeUndefined();
  });

  test.each([
    ["Iron", 4, 7],
    ["Glass", 3, 6],
  ])("made of %s, hits on %i for %i", async (name, face, damage) => {
    const { table, actor, shape, hit } = toren();
    const { _id } = table.source(table.give(actor, `caster-arts/${name.toLowerCase()}`));
    await shape("Short Sword", { substance: _id });
    expect(await hit(thug(table), face, 2)).toBe(damage);
  });

  test("an implicit is paid once in Vis and substance, and is not upheld", async () => {
    const { table, shape, turn, pools, hit } = toren();
    await shape("Short Sword", { implicit: "serrated" });
    expect(pools()).toMatchObject({ vis: 80, substance: 110 });
    await turn();
    expect(pools().vis).toBe(60);
    expect(await hit(thug(table), 10, 2, 3)).toBe(9);
  });

  test.each([
    ["hindering", 2, { to: "evade", value: -2 }],
    ["weakening", 1, { to: "damage", value: -2 }],
  ])("%s leaves its mark on whoever is hit", async (implicit, ranks, bonus) => {
    const { table, shape, hit } = toren();
    const target = thug(table);
    await shape("Dagger", { implicit, ranks });
    await hit(target, 10, 1);
    expect(table.subject(target).bonuses).toMatchObject([bonus]);
  });

  test("losing contact ends any but a heart-bound one", async () => {
    const { run, shape, held } = toren();
    await shape("Dagger", { implicit: "heartBound" });
    await shape();
    expect((await run("release", { disarmed: true })).words).toContain("contact with it is lost");
    expect((await run("release", { disarmed: true })).refused).toContain("Heart-bound");
    expect(held()).toEqual(["Dagger"]);
  });

  test("is infused with half of Arcane, once between long rests", async () => {
    const { table, run, shape, hit } = toren();
    await shape();
    await run("infuse");
    expect(await hit(thug(table), 10, 1)).toBe(1 + 3 + 1 + 5);
    await run("shortRest");
    await shape();
    expect((await run("infuse")).refused).toContain("until the next long rest");
    await run("longRest");
    await shape();
    expect((await run("infuse")).state).toBe("done");
  });
});

describe("rests", () => {
  test("a short rest re-absorbs weapons, then gives a quarter of Vis capacity, rounded down", async () => {
    const { run, shape, held, pools } = toren({ "vis.value": 20, "hp.value": 5 });
    await shape();
    await run("shortRest");
    expect([held(), pools()]).toEqual([[], { hp: 5, vis: 87, substance: 600 }]);
  });

  test("a short rest brings back half of Water, and a long rest everything", async () => {
    const { table, maelis: actor } = crossroads();
    const stocks = ["Water", "Ice"].map((name) => table.find(actor, name));
    const held = () => stocks.map((uuid) => table.get(uuid, "substance.value"));
    for (const uuid of stocks) table.set(uuid, "substance.value", 0);
    table.set(actor, "hp.value", 0);
    table.set(actor, "vis.value", 0);
    await table.run("caster.shortRest", { actor });
    expect(held()).toEqual([300, 0]);
    await table.run("caster.longRest", { actor });
    expect([held(), poolsOf(table, actor)]).toMatchObject([[600, 300], { hp: 34, vis: 350 }]);
  });

  test("a rest needs its whole length of the party's downtime", () => {
    const { table, actor } = toren();
    const plan = (downtime) =>
      longRest.plan({ world: table, form: new Form({}), targets: [], actor: table.actor(actor), downtime });
    expect(table.say(plan(8 * HOUR - 1).impossible)).toBe("This rest takes 8 hours.");
    expect(plan(9 * HOUR).seconds).toBe(8 * HOUR);
  });

  test("nobody rests in combat", async () => {
    const { run, turn } = toren();
    await turn();
    expect((await run("longRest")).refused).toBe("There is no resting during a combat.");
  });
});

test.each(["shape", "feed", "infuse", "release", "passTurn", "shortRest", "longRest"])(
  "undo reverses %s",
  async (name) => {
    const { table, run, shape } = toren({ "hp.value": 9 });
    await shape();
    await run("passTurn");
    await expectUndone(table, () => run(name));
  },
);

test("undo reverses an upkeep card that fed and released", async () => {
  const { table, shape, turn } = toren();
  await shape();
  await expectUndone(table, async () => {
    const card = await turn();
    await table.answer(card, "feed", { values: { vis: 30 } });
    return table.answer(card, "release");
  });
});
