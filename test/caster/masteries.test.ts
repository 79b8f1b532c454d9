import { describe, expect, test } from "vitest";
import { marksOf, techniquePoints } from "../../src/rules/caster/masteries.ts";
import { MemoryTable } from "../support/memory-table.ts";
import { casterWith, expectUndone, poolsOf } from "./support.ts";

const advance = (table, actor, name) =>
  table.run("caster.advance", { actor, source: table.find(actor, name) });

describe("a caster's numbers", () => {
  test("a new caster has 200 Vis, 600 units, Arcane +5 and casting bonus +1", () => {
    const table = new MemoryTable();
    const actor = casterWith(table, []);
    expect(table.subject(actor)).toMatchObject({
      visDefence: 5,
      pools: { vis: { value: 200, max: 200 }, substance: { value: 600, max: 600 } },
    });
    expect(table.get(actor, "castingBonus")).toBe(1);
  });

  test("saves and skills add proficiency as trained, and armour adds to AC", () => {
    const table = new MemoryTable();
    const values = (actor) => Object.fromEntries(table.rollables(actor).map(({ id, value }) => [id, value]));
    expect(values(table.add("casters/maelis"))).toMatchObject({
      str: -1,
      strSave: -1,
      wisSave: 5,
      nature: 9,
      insight: 5,
      stealth: 2,
      arcane: 10,
    });
    expect(table.subject(table.add("casters/toren")).ac).toBe(14);
  });

  test.each([
    [0, 5],
    [2, 9],
    [3, 11],
    [4, 11],
  ])("%i points in Way of the Crab make a Vis defence of %i", (points, defence) => {
    const table = new MemoryTable();
    expect(table.subject(casterWith(table, [["way-of-the-crab", { points }]])).visDefence).toBe(defence);
  });

  test("only the preferred substance guards its caster", () => {
    const table = new MemoryTable();
    const actor = casterWith(table, ["stone", ["iron", { substance: { value: 7 } }]]);
    expect(table.subject(actor).visDefence).toBe(6);
    table.set(actor, "preferred", table.source(table.find(actor, "Iron"))._id);
    expect([table.subject(actor).visDefence, poolsOf(table, actor).substance]).toEqual([5, 7]);
  });
});

describe("gaining levels", () => {
  test("Aggressor gives its marks, points, techniques and Vis capacity level by level", async () => {
    const table = new MemoryTable();
    const actor = casterWith(table, ["aggressor"]);
    const seen = [];
    for (let level = 2; level <= 5; level++) {
      await advance(table, actor, "Aggressor");
      const doc = table.actor(actor);
      const { visDefence, pools } = table.subject(actor);
      seen.push([marksOf(doc).marks, techniquePoints(doc).earned, visDefence, pools.vis.max]);
    }
    expect(seen).toEqual([
      [0.2, 5, 10, 250],
      [0.3, 5, 10, 300],
      [0.4, 10, 10, 350],
      [0.5, 10, 10, 400],
    ]);
    expect(table.actor(actor).items.map(({ name }) => name)).toEqual([
      "Aggressor",
      "Purified Emanation",
      "Empowered Substance Spike",
    ]);
    expect((await advance(table, actor, "Aggressor")).refused).toBe("Aggressor has no further level.");
  });

  test.each([
    [["Control", "Aggressor"], 2],
    [["Aggressor", "Control"], 2.1],
  ])("from 1.8, gaining %j makes %d marks", async (order, marks) => {
    const table = new MemoryTable();
    const actor = casterWith(
      table,
      [
        ["control", { level: 0 }],
        ["aggressor", { level: 0 }],
      ],
      { marks: 1.8 },
    );
    for (const name of order) await advance(table, actor, name);
    expect(marksOf(table.actor(actor)).marks).toBe(marks);
  });

  test("a level whose condition cannot be read is refused by name", async () => {
    const table = new MemoryTable();
    const actor = casterWith(table, [["control", { levels: [{}, { award: "T < two" }] }]]);
    expect((await advance(table, actor, "Control")).refused).toContain("Level 2: “T < two” cannot be read");
  });

  test("a technique that cannot be found is named, and the level is still gained", async () => {
    const table = new MemoryTable();
    const actor = casterWith(table, [["control", { level: 0, levels: [{ teaches: "Way of the Eel" }] }]]);
    expect((await advance(table, actor, "Control")).words).toContain("No technique called “Way of the Eel”");
    expect(table.get(table.find(actor, "Control"), "level")).toBe(1);
  });

  test("undo takes back the level and its technique", async () => {
    const table = new MemoryTable();
    const actor = casterWith(table, ["aggressor"]);
    await expectUndone(table, () => advance(table, actor, "Aggressor"));
  });
});
