import { expect, test } from "vitest";
import { views } from "../../src/apps/witch/views.ts";
import { defenceOf } from "../../src/rules/crossing/defence.ts";
import { formatDieCode, parseDieCode } from "../../src/rules/dice/d6.ts";
import { emptyResult } from "../../src/rules/pipeline/card.ts";
import { Form } from "../../src/rules/pipeline/form.ts";
import { Script } from "../../src/rules/pipeline/script.ts";
import { DAY } from "../../src/rules/units.ts";
import { recover } from "../../src/rules/witch/recover.ts";
import { wearOf } from "../../src/rules/witch/sunder.ts";
import { packFiles } from "../support/memory-world.ts";
import { coven, FIVES, times } from "./coven.ts";

test("die codes are read as people write them, and a bad one is named", () => {
  expect(["4D+2", "4d + 2", "4D6+2", "4"].map((code) => parseDieCode(code).pips)).toEqual([14, 14, 14, 12]);
  const { table } = coven();
  expect(table.words(["4D8", "4D-1", "four", "101D"].map(parseDieCode))).toMatch(
    /8-sided[^]*pips away[^]*not a die code[^]*limit/,
  );
});

test("objects take damage by the chart", () => {
  expect([3, 4, 8, 9, 12, 13, 15, 16].map(wearOf).join()).toBe(
    "whole,light,light,heavy,heavy,unusable,unusable,destroyed",
  );
});

test.each([
  ["alter", "forceSkills.alter", 18, 5],
  ["beastHandling", "skills.beastHandling", 7, 8],
  ["Sneak", "otherSkills.1.dice", 15, 6],
])("a pip of %s costs the number before the D", async (skill, path, pips, left) => {
  const { table, sira } = coven();
  const before = table.snapshot();
  const card = await table.run("witch.advance", { actor: sira, choices: { skill } });
  expect([table.get(sira, path), table.get(sira, "cp.value")]).toEqual([pips, left]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("an improvement cannot be refunded once another rests on it", async () => {
  const { table, sira } = coven();
  const improve = () => table.run("witch.advance", { actor: sira, choices: { skill: "control" } });
  const first = await improve();
  await improve();
  expect((await table.undo(first, "ann")).refused).toMatch(/has changed since/);
  expect([table.get(sira, "forceSkills.control"), table.get(sira, "cp.value")]).toEqual([17, 0]);
});

test("outside combat a Character Point does not bar a Force Point for a later action", async () => {
  const { table, sira, cast } = coven();
  await table.answer(await cast("Ichor Blast", times(6, 2)), "spend");
  await table.run("witch.forcePoint", { actor: sira });
  expect(table.get(sira, "force.value")).toBe(0);
});

test("a Force Point doubles before modifiers for one round, and bars Character Points", async () => {
  const { table, sira, plan, cast } = coven({ set: { "wounds.value": 1 } });
  await table.turn(sira);
  await table.run("witch.forcePoint", { actor: sira });
  expect([plan("Ichor Blast").plan.rolls[0].value, table.get(sira, "force.value")]).toEqual(["10D+1", 0]);
  expect((await cast("Ichor Blast", times(10, 1))).offers).toEqual([]);
  await table.turn(sira);
  expect(plan("Ichor Blast").plan.rolls[0].value).toBe("4D+2");
});

test("a dodge pays for weaves kept up, and a Force Point doubles it and Willpower", async () => {
  const { table, sira, cast } = coven();
  const pools = () =>
    ["evade", "mind", "body"].map((id) => formatDieCode(defenceOf(table.subject(sira), id, "d6")));
  await cast("Veil of Mist", FIVES);
  expect(pools()).toEqual(["3D+1", "4D", "2D+2"]);
  await table.run("witch.forcePoint", { actor: sira });
  expect(pools()).toEqual(["7D+2", "8D", "2D+2"]);
});

test("outside combat a Force Point serves the next action", async () => {
  const { table, sira, cast, effects } = coven();
  await table.run("witch.forcePoint", { actor: sira });
  const card = await cast("Ichor Blast", times(11, 1));
  expect([card.verdict.total, card.offers, effects(sira)]).toEqual([12, [], []]);
});

test("a Character Point bars a Force Point until the next round", async () => {
  const { table, sira, cast } = coven();
  await table.turn(sira);
  await table.answer(await cast("Ichor Blast", times(6, 2)), "spend");
  expect((await table.run("witch.forcePoint", { actor: sira })).refused).toMatch(/one round/);
  await table.turn(sira);
  expect((await table.run("witch.forcePoint", { actor: sira })).refused).toBeUndefined();
});

test.each([
  [1, [3, 2], 0, 3],
  [1, [2, 1], 1, 3],
  [2, [1, 1], 3, 3],
  [3, [4, 3], 2, 14],
  [3, [2, 2], 4, 14],
  [4, [2, 2], 5, 35],
])("wound level %i with Strength dice %o becomes %i after %i days", async (level, faces, after, days) => {
  const { table, sira } = coven({ set: { "wounds.value": level } });
  expect(table.plan("witch.recover", { actor: sira }).plan.seconds).toBe(days * DAY);
  table.faces = [...faces];
  await table.run("witch.recover", { actor: sira });
  expect(table.get(sira, "wounds.value")).toBe(after);
});

test("rest adds up over downtimes", () => {
  const { table, sira } = coven({ set: { "wounds.value": 1, rest: { seconds: 2 * DAY, level: 1 } } });
  const rolls = (downtime) =>
    recover.plan({ world: table, form: new Form({}), targets: [], actor: table.actor(sira), downtime }).rolls;
  expect(rolls(DAY - 1)).toBeUndefined();
  expect(rolls(DAY)).toHaveLength(1);
});

test("a long downtime rolls as often as it allows, and keeps what is left over", () => {
  const facts = { throws: {}, answers: {}, dials: {}, reads: {} };
  const { table, sira } = coven({ set: { "wounds.value": 3 } });
  const result = emptyResult();
  const card = new Script({ id: "card", clock: table.clock, world: table, facts, result, ledger: [] });
  for (const { key } of recover.run(card, { actor: sira, level: 3, strength: 6, rest: 19 * DAY }))
    facts.throws[key] = { faces: [[5], [5]], bonus: 0 };
  expect(result.changes).toMatchObject([{ value: { seconds: 2 * DAY, level: 1 } }, { amount: -2 }]);
});

function sheetOf(table, uuid, editing) {
  const context = { world: table, editing };
  const actor = table.actor(uuid);
  const view = views.actor(actor, table.subject(uuid), context);
  return [
    view,
    view.tabs.map((tab) => tab.sections()),
    actor.items.map((item) => views.item(item, actor, context)),
  ];
}

test.each(packFiles("witches"))("the sheet of %s can be put into words", (file) => {
  const { table } = coven();
  const uuid = table.add(`witches/${file}`);
  for (const editing of [false, true])
    expect(table.words(sheetOf(table, uuid, editing))).toContain("Ashen Braid");
});

test("the GM's console lists effigies with their time left, and Ward-Webs with Trigger", async () => {
  const { table, sira, cast } = coven();
  await cast("Ward-Web", FIVES);
  for (const id of ["witch.make", "witch.bind"]) await table.run(id, { actor: sira });
  await table.advance(2 * DAY);
  const [web, effigy] = views.console(table.actor(sira), table);
  expect(web.actions[0].run).toBe("witch.trigger");
  expect(effigy.stats.map(({ value }) => value)).toEqual(["+0", { seconds: 5 * DAY }]);
  expect(table.words(sheetOf(table, sira, false))).toContain("too old");
});
