import { describe, expect, test } from "vitest";
import { withAdvantage, withModifier } from "../../src/apps/weaver/forging.ts";
import { mismatchesOf, tuned } from "../../src/rules/weaver/tuning.ts";
import { fromPack, packFiles } from "../support/memory-world.ts";

const documentsOf = (pack) => packFiles(pack).map((file) => fromPack(`${pack}/${file}`));
const SPELLS = documentsOf("weaver-spells");
const listed = (name) => documentsOf("weaving").find((entry) => entry.name === name);
const spell = (name) => SPELLS.find((entry) => entry.name === name).system;
const picking = (from, ...names) =>
  names.reduce((system, name) => ({ ...system, ...withModifier(system, listed(name)) }), from);

describe("picking a modifier", () => {
  test.for([
    [["Accurate", "Accurate"], { delivery: { accuracy: 5 } }],
    [["Inaccurate"], { delivery: { accuracy: 2 } }],
    [["Area Effect", "Area Effect", "Area Effect"], { delivery: { area: 8 } }],
    [["Increased Range (×5)"], { delivery: { range: 500 } }],
    [["Reduced Range (1/10)"], { delivery: { range: 10 } }],
    [["Armour Divisor (3)"], { effects: [{ divisor: 3 }] }],
  ])("%j sets what the spell does", ([names, does]) => {
    const forged = picking(spell("Fireball"), ...names);
    expect(forged).toMatchObject(does);
    expect(mismatchesOf(forged)).toEqual([]);
  });

  test("replaces the one that set the same field, so that only one is paid for", () => {
    const forged = picking(spell("Fireball"), "Increased Range (×2)", "Reduced Range (1/2)");
    expect(forged.modifiers.map(({ name }) => name)).toEqual(["Explosion", "Reduced Range (1/2)"]);
    expect(forged.delivery.range).toBe(50);
  });

  test("still counts when the attack is picked afterwards", () => {
    const forged = picking(spell("Stoneskin"), "Accurate", "Armour Divisor (2)");
    const { delivery, effects } = withAdvantage(forged, listed("Innate Attack (Burning)"));
    expect([delivery.accuracy, effects[0].divisor]).toEqual([4, 2]);
  });
});

test("a field that disagrees with its modifier is flagged, and can be matched", () => {
  const typed = { ...spell("Fireball"), modifiers: [{ name: "armor divisor (5)", percent: 150, levels: 1 }] };
  expect(mismatchesOf(typed)).toMatchObject([{ args: { name: "armor divisor (5)", value: 5 } }]);
  expect(mismatchesOf({ ...typed, ...tuned(typed, typed.modifiers) })).toEqual([]);
});

test("every starter spell does what its modifiers say", () => {
  const flagged = SPELLS.flatMap(({ name, system }) => mismatchesOf(system).map(({ args }) => [name, args]));
  expect(flagged).toEqual([]);
});
