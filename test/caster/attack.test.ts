import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { castingHitOf, hitOn, leastVisFor } from "../../src/rules/caster/powered/hit.ts";
import { MemoryTable } from "../support/memory-table.ts";
import { cast, casterWith, crossroads, expectUndone, poolsOf, thug } from "./support.ts";

const SPIKE = "Substance Spike";
const feet = (uuid, distance) => ({ uuid, metres: distance * 0.3048 });

function alone(...arts) {
  const table = new MemoryTable();
  const base = [["control", { level: 5 }], ["aggressor", { level: 5 }], "substance-spike", "substance-trail"];
  return { table, actor: casterWith(table, [...base, ...arts]) };
}

describe("a Casting Hit", () => {
  test("that only equals the defence does nothing, and is still paid for", async () => {
    const { table, toren, renegade } = crossroads();
    const card = await cast(table, toren, SPIKE, [renegade], { vis: 89 });
    expect([card.state, table.say(card.verdict.text)]).toEqual(["done", "Withstood"]);
    expect(poolsOf(table, toren)).toMatchObject({ vis: 261, substance: 570 });
    expect(poolsOf(table, renegade).hp).toBe(32);
  });

  test("meets the world's base defence too", async () => {
    const { table, toren, renegade } = crossroads();
    table.settings.visDefenceBase = 10;
    expect((await cast(table, toren, SPIKE, [renegade], { vis: 180 })).words).toContain("Withstood");
  });

  test("meets a defence that the GM gave to someone who is no caster", async () => {
    const { table, actor } = alone();
    const target = thug(table, { visDefence: 4 });
    expect((await cast(table, actor, SPIKE, [target], { vis: 40 })).words).toContain("Withstood");
  });

  test("gains 5 for each whole mark of lead, and hides that from those who may not know the target", async () => {
    const { table, toren, renegade } = crossroads();
    table.set(toren, "marks", 0.5);
    const { lines } = await cast(table, toren, SPIKE, [renegade], { vis: 40 });
    const shown = (viewer) => {
      table.viewer = viewer;
      return [lines[1].total, lines[1].against].map(table.say);
    };
    expect([shown("gm"), shown("one")]).toEqual([
      ["9", "8"],
      ["?", "?"],
    ]);
    expect(lines[1].private).toBe(renegade);
  });

  test("loses 5 when aimed, which takes Aggressor 4", async () => {
    const { table, toren, maelis } = crossroads();
    const target = thug(table);
    const card = await cast(table, toren, SPIKE, [target], { vis: 100, aimed: true, part: "the knee" });
    expect(card.verdict.total).toBe(5);
    await table.answer(card, "pass");
    expect((await table.answer(card, "pass")).words).toContain("Aimed at the knee");
    expect((await cast(table, maelis, SPIKE, [target], { aimed: true })).refused).toContain("“aimed”");
  });

  test("the least Vis shown beats the defence, and one less does not", async () => {
    await fc.assert(
      fc.property(
        fc.nat(60),
        fc.integer({ min: 10, max: 500 }),
        fc.boolean(),
        fc.nat(4),
        (defence, vis, aimed, marks) => {
          const hit = (amount) => hitOn(castingHitOf(amount, aimed), marks, { defence, marks: 1 });
          const least = leastVisFor(defence, vis, hit(vis).castingHit);
          expect([hit(least).harms, least > 10 && hit(least - 1).harms]).toEqual([true, false]);
        },
      ),
      { seed: 5 },
    );
  });
});

describe("the dialog", () => {
  test("shows the damage range and the least Vis, but only against a defence that the player may see", () => {
    const { table, toren, renegade } = crossroads();
    const order = {
      actor: toren,
      source: table.find(toren, SPIKE),
      targets: [renegade],
      choices: { vis: 65 },
    };
    const known = table.plan("caster.attack", { ...order, as: "gm" });
    expect(known.words).toContain("3d6 piercing damage: 3 to 18.");
    expect(known.plan.suggestions.map((suggestion) => suggestion.choices())).toEqual([{ vis: 90 }]);
    const unknown = table.plan("caster.attack", order);
    expect(unknown.plan).toMatchObject({ odds: undefined, suggestions: [], rolls: [{ value: 6 }] });
    expect(unknown.words).toContain("You do not know the target’s defence");
  });

  test("gives the exact chance of a save", () => {
    const { table, actor } = alone();
    const targets = [thug(table, { d20: { evade: 2 } })];
    const { plan } = table.plan("caster.attack", {
      actor,
      targets,
      choices: { technique: "Substance Trail" },
      as: "gm",
    });
    expect(plan.odds[1].chance).toBeCloseTo(12 / 20, 9);
  });

  test.each([
    ["under 10 Vis", { vis: 9 }, 5, {}, "from 10 to"],
    ["more Vis than is left", { vis: 60 }, 5, { "vis.value": 59 }, "Too little Vis"],
    ["too little substance", {}, 5, { "substance.value": 29 }, "Too little Substance"],
    ["a target out of range", {}, 35, {}, "35 feet away"],
    ["an unconscious caster", {}, 5, { "hp.value": 0 }, "Cannot act"],
    ["more dice than can be thrown", { vis: 20000 }, 5, { "vis.value": 20000 }, "up to 500 dice"],
  ])("refuses %s at no cost", async (_, choices, distance, set, why) => {
    const { table, actor } = alone();
    for (const [path, value] of Object.entries(set)) table.set(actor, path, value);
    const targets = [feet(thug(table), distance)];
    const before = table.snapshot();
    expect((await cast(table, actor, SPIKE, targets, choices)).refused).toContain(why);
    expect(table.snapshot()).toEqual(before);
  });

  test("refuses a caster who lacks the masteries", async () => {
    const table = new MemoryTable();
    const { refused } = await cast(table, casterWith(table, ["substance-spike"]), SPIKE, []);
    expect(refused).toMatch(/grants this yet: Vis-powered attacks.*needs level 3 of Control/);
  });
});

describe("techniques", () => {
  test("Substance Spike is unavoidable, and with nobody to counter nothing waits", async () => {
    const { table, actor } = alone();
    const target = thug(table);
    table.owners.set(actor, "gm");
    table.faces = [6, 5];
    expect((await cast(table, actor, SPIKE, [target], { vis: 59 })).state).toBe("done");
    expect(poolsOf(table, target).hp).toBe(189);
  });

  test("Substance Trail is paid by the length, and each creature saves on its Evade steps", async () => {
    const { table, actor } = alone();
    const nimble = thug(table, { style: "gurps", gurps: { evade: 10 } });
    const armoured = thug(table, { armour: 5 });
    table.faces = [4, 5, 7, 10];
    const { words } = await table.finish(
      await cast(table, actor, "Substance Trail", [feet(nimble, 10), feet(armoured, 25)], { vis: 60 }),
    );
    expect([nimble, armoured].map((target) => poolsOf(table, target).hp)).toEqual([196, 191]);
    expect(poolsOf(table, actor).substance).toBe(550);
    expect(words).toContain("Dodge 10 counts as AC 14");
  });

  test("Empowered Substance Spike is split among everyone on the line, harmed or not", async () => {
    const { table, actor } = alone("empowered-substance-spike");
    const targets = [thug(table), thug(table), thug(table, { visDefence: 99 })];
    table.faces = [10, 10, 10, 10, 10, 2, 1];
    await table.finish(await cast(table, actor, "Empowered Substance Spike", targets, { vis: 25, feet: 20 }));
    expect(targets.map((target) => poolsOf(table, target).hp)).toEqual([183, 183, 200]);
    expect(poolsOf(table, actor).substance).toBe(580);
  });

  test.each([
    [1, ["bound"]],
    [20, []],
  ])("a save of %i against Binding Coil leaves %j", async (face, statuses) => {
    const { table, actor } = alone("binding-coil");
    const target = thug(table);
    table.faces = [face];
    await table.finish(await cast(table, actor, "Binding Coil", [target]));
    expect(table.subject(target)).toMatchObject({ statuses, pools: { hp: { value: 200 } } });
  });

  test.each([
    ["stone", { hit: 2, hp: 197, ac: 10 }],
    ["sand", { hit: 3, hp: 197, ac: 10 }],
    ["ember", { hit: 2, hp: 195, ac: 10 }],
    ["ice", { hit: 2, hp: 197, ac: 9 }],
  ])("a spike of %s gives %j", async (substance, expected) => {
    const { table, actor } = alone(substance);
    const target = thug(table);
    table.faces = [3];
    const { verdict } = await table.finish(await cast(table, actor, SPIKE, [target]));
    expect({ hit: verdict.total, hp: poolsOf(table, target).hp, ac: table.subject(target).ac }).toEqual(
      expected,
    );
  });

  test("undo restores everyone that a burst touched", async () => {
    const { table, actor } = alone("shard-burst", "ice");
    const targets = [thug(table), thug(table, { style: "d6" }), thug(table, { style: "gurps" })];
    await expectUndone(table, () => cast(table, actor, "Shard Burst", targets, { vis: 200 }));
  });
});

test("a technique written with no dice deals no damage, as its row says", async () => {
  const { table, toren } = crossroads();
  const foe = thug(table);
  table.set(table.find(toren, "Substance Spike"), "dice.count", 0);
  await table.finish(await cast(table, toren, "Substance Spike", [foe], { vis: 300 }));
  expect([poolsOf(table, toren).vis, poolsOf(table, foe).hp]).toEqual([50, 200]);
});

test("a sleeper gets no save for half", async () => {
  const { table, toren, maelis, renegade } = crossroads();
  for (const rival of [maelis, renegade]) table.set(rival, "vis.value", 0);
  const sleeper = thug(table);
  const asked = async () =>
    (await table.finish(await cast(table, toren, "Substance Trail", [sleeper]))).words;
  expect(await asked()).toContain("save for half");
  table.source(sleeper).effects.push({ _id: table.nextId(), name: "Asleep", statuses: ["asleep"] });
  expect(await asked()).not.toContain("save for half");
});
