import { expect, test } from "vitest";
import { DAY, HOUR, WEEK } from "../../src/rules/units.ts";
import { coven, FIVES, times } from "./coven.ts";

const HEX = "Hex of Faltering";

async function bound(binding = {}, making = {}) {
  const game = coven();
  const { table, sira } = game;
  table.faces = [...FIVES];
  await table.run("witch.make", { actor: sira, choices: making });
  const effigy = table.actor(sira).items.at(-1).uuid;
  const bind = (choices = binding) => {
    table.faces = [...FIVES];
    return table.run("witch.bind", { actor: sira, source: effigy, choices });
  };
  await bind();
  const routed = (more = {}) => ({ choices: { route: effigy, spread: true, ...more } });
  const senseTn = (more) => game.plan(HEX, routed(more)).plan.rolls[0].against;
  return { ...game, effigy, bind, routed, senseTn };
}

test("making needs alchemy 15, and the new effigy carries nothing until it is bound", async () => {
  const { table, sira, foe, cast } = coven();
  table.faces = [2, 3, 3, 3, 2];
  await table.run("witch.make", { actor: sira });
  expect(table.find(sira, "Effigy of Bandit")).toBeUndefined();
  table.faces = [2, 3, 3, 3, 3];
  await table.run("witch.make", { actor: sira });
  const route = table.find(sira, "Effigy of Bandit");
  expect(table.source(route).system).toMatchObject({ target: foe, body: 3 });
  expect((await cast(HEX, [], { choices: { route } })).refused).toMatch(/not bound yet/);
});

test("the link and distance replace proximity, and the link ages by the world clock", async () => {
  const { table, senseTn } = await bound({ link: "blood", age: 20 });
  expect([senseTn(), senseTn({ distance: "interstellar", shielding: 5 })]).toEqual([5, 20]);
  await table.advance(4 * HOUR);
  expect(senseTn()).toBe(5);
  await table.advance(1);
  expect(senseTn()).toBe(15);
});

test.each([
  [{}, WEEK],
  [{ lasting: true }, 30 * DAY],
])("a binding with %o lapses after %i seconds", async (choices, holds) => {
  const { table, plan, routed } = await bound(choices);
  await table.advance(holds);
  expect(plan(HEX, routed()).refusals).toEqual([]);
  await table.advance(1);
  expect(plan(HEX, routed()).words).toContain("has lapsed");
});

test("a binding made in downtime runs from its end, though the link has aged", async () => {
  const { table, sira, effigy, senseTn } = await bound();
  table.faces = [...FIVES];
  await table.run("common.downtime", { choices: { hours: 14 * 24, [`${sira}:activity`]: "witch.bind" } });
  expect([table.get(effigy, "boundUntil"), senseTn()]).toEqual([3 * WEEK, 15]);
});

test("the card tells the table what to apply to a target who has no actor", async () => {
  const { table, cast, routed } = await bound({}, { target: "other", name: "The Governor" });
  const card = await table.answer(await cast("Needle and Wax", FIVES, routed()), "pass");
  expect(card.words).toContain("Severe pain");
});

test("a focus is not wasted on a sure roll when the resistance is unknown", async () => {
  const { plan, effigy } = await bound();
  const choices = { route: effigy, focus: "effigyTn" };
  expect(plan("Needle and Wax", { choices }).words).toContain("helps most on Alter");
});

test("a lasting binding needs a prepared locus, and takes no focus", async () => {
  const { bind } = await bound();
  expect((await bind({ lasting: true, locus: "none" })).refused).toMatch(/prepared locus/);
  expect((await bind({ lasting: true, focus: "ritual" })).refused).toMatch(/no choice called/);
});

test("routing refuses a weave that needs sight, and any other target", async () => {
  const { cast, effigy, routed, sira } = await bound();
  expect((await cast("Ichor Blast", [], { choices: { route: effigy } })).refused).toMatch(/line of sight/);
  expect((await cast(HEX, [], { ...routed(), targets: [sira] })).refused).toMatch(/reaches only Bandit/);
});

test("a Wild Die 1 burns the link, the weave still works, and undo brings the link back", async () => {
  const { table, sira, foe, effigy, cast, routed, effects } = await bound();
  const before = table.snapshot();
  const card = await table.finish(await cast(HEX, [1, ...times(9, 5), 2, 2, 5, 5, 3, 3], routed()));
  expect(card.words).toContain("Success, with backlash");
  expect([effects(foe), effects(sira), table.get(effigy, "burnt")]).toEqual([[HEX], ["Stunned"], true]);
  expect((await cast(HEX, [], routed())).refused).toMatch(/burnt out/);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("binding again mends a burnt link", async () => {
  const { table, effigy, bind, plan, routed } = await bound();
  table.set(effigy, "burnt", true);
  await bind();
  expect(plan(HEX, routed()).refusals).toEqual([]);
});

test("a setting limits the Wild Die test to the roll that takes the link", async () => {
  const { table, effigy, cast, routed } = await bound();
  table.settings.backlashOn = "linkRoll";
  await table.finish(await cast(HEX, [...times(5, 5), 1, ...times(4, 5), 1, 1], routed()));
  expect(table.get(effigy, "burnt")).toBe(false);
});

test("backlash that stuns ends the weave that was about to be kept up", async () => {
  const { table, sira, foe, cast, routed, effects } = await bound();
  await table.finish(await cast("Needle and Wax", [1, ...times(9, 5), 2, 2, 5, 5, 3, 3], routed()));
  expect([effects(foe), effects(sira)]).toEqual([[], ["Stunned"]]);
});

test("sundering ends what is kept up through it, but not a curse with its own duration", async () => {
  const { table, sira, foe, effigy, cast, routed, effects } = await bound();
  for (const weave of [HEX, "Needle and Wax"]) await table.finish(await cast(weave, FIVES, routed()));
  expect(effects(foe)).toEqual([HEX, "Severe pain"]);
  table.faces = [5, 5, 5, 5, 2];
  await table.finish(await table.run("witch.sunder", { actor: sira, source: effigy }));
  expect([effects(foe), effects(sira), table.get(effigy, "wear")]).toEqual([[HEX], [], "destroyed"]);
});

test("a ward that shields gear adds to an effigy's Body", async () => {
  const { table, sira, effigy, cast } = await bound();
  table.give(sira, "witch-weaves/keepers-knot");
  await cast("Keeper’s Knot", FIVES);
  const body = (choices) =>
    table.plan("witch.sunder", { actor: sira, source: effigy, choices }).plan.rolls[1].value;
  expect([body({}), body({ ward1: false })]).toEqual(["3D", "1D"]);
});

test("only a Seer prepares a true name, which stacks with the link", async () => {
  const { table, sira, senseTn } = await bound({ link: "kept" });
  expect((await table.run("witch.trueName", { actor: sira })).refused).toMatch(/Only a Seer/);
  table.faces = [...FIVES];
  await table.run("witch.trueName", { actor: table.add("witches/seer-ysolt") });
  expect(senseTn()).toBe(8);
});

test("the GM resists for a target who has no actor", async () => {
  const { table, cast, routed } = await bound({}, { target: "other", name: "The Governor" });
  const card = await cast(HEX, FIVES, routed());
  expect(card.requests).toMatchObject([{ actor: null }]);
  expect((await table.answer(card, "resist", { values: { pips: 18 } })).words).toContain("Resisted");
});

test("a deleted target leaves a waiting card able to finish", async () => {
  const { table, foe, cast, routed } = await bound();
  const card = await cast(HEX, FIVES, routed());
  table.actors.delete(foe);
  expect((await table.finish(card)).state).not.toBe("waiting");
});
