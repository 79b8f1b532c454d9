import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/rules/units.ts";
import { MemoryTable } from "../support/memory-table.ts";

function party() {
  const table = new MemoryTable();
  const weaver = table.add("weavers/ilsabet", { owner: "one", set: { "er.value": 1, "residue.value": 20 } });
  const carver = table.add("weavers/hedda-marl", { owner: "one" });
  const witch = table.add("witches/sira", { owner: "two", set: { "wounds.value": 1 } });
  const caster = table.add("casters/toren", { owner: "two", set: { "vis.value": 0, "hp.value": 2 } });
  return { table, weaver, carver, witch, caster };
}

const doing = (activities) =>
  Object.fromEntries(Object.entries(activities).map(([actor, id]) => [`${actor}:activity`, id]));

test("left alone, everyone rests in their own way, and the clock moves once", async () => {
  const { table, weaver, witch, caster } = party();
  const before = table.snapshot();
  table.faces = [5, 5];
  const card = await table.run("common.downtime", { choices: { hours: 72 } });

  expect(card.state).toBe("done");
  expect(table.clock.now).toBe(3 * DAY);
  expect(table.get(weaver, "residue.value")).toBe(0);
  expect(table.get(weaver, "er.value")).toBe(1);
  expect(table.get(witch, "wounds.value")).toBe(0);
  expect(table.get(caster, "hp.value")).toBe(44);
  expect(card.lines.filter(({ heading }) => heading)).toHaveLength(4);
  expect(table.say(card.verdict.text)).toBe("Time passes: 3 days");

  await table.undo(card);
  expect(table.clock.now).toBe(0);
  expect(table.snapshot()).toEqual(before);
});

test("each activity that is offered can be previewed, played and undone", async () => {
  const { table, ...actors } = party();
  const played = [];
  for (const actor of Object.values(actors)) {
    const { groups } = table.plan("common.downtime", { choices: { hours: 48 } }).form;
    const { options } = groups
      .flatMap(({ fields }) => fields)
      .find(({ name }) => name === `${actor}:activity`);
    for (const { value } of options) {
      const before = table.snapshot();
      const choices = { hours: 48, ...doing({ [actor]: value }) };
      const posted = await table.run("common.downtime", { choices, overrule: true });
      expect(posted.refused, value).toBeUndefined();
      const card = await table.finish(posted);
      expect(card.state, value).toBe("done");
      played.push(...card.card.input.activities.map(({ procedure }) => procedure));
      await table.undo(card);
      expect(table.snapshot(), value).toEqual(before);
    }
  }
  expect(played).toEqual(
    expect.arrayContaining([
      "weaver.meditate",
      "weaver.prepare",
      "weaver.carve",
      "witch.make",
      "caster.shortRest",
    ]),
  );
});

test("a player's choice stands unless the GM picks another", () => {
  const { table, weaver } = party();
  table.set(weaver, "activity", "weaver.meditate");
  const chosen = (choices) => table.plan("common.downtime", { choices }).plan.input.activities[0].procedure;
  expect(chosen({})).toBe("weaver.meditate");
  expect(chosen(doing({ [weaver]: "weaver.sleep" }))).toBe("weaver.sleep");
});

test("work that does not fit is refused by name, and nothing moves", async () => {
  const { table, carver } = party();
  const before = table.snapshot();
  const { refused } = await table.run("common.downtime", { choices: doing({ [carver]: "weaver.carve" }) });
  expect(refused).toMatch(/^Hedda Marl: .*1 day/);
  expect(table.clock.now).toBe(0);
  expect(table.snapshot()).toEqual(before);
});

test("a clock write that is lost is retried once, and only by the GM", async () => {
  const { table, caster } = party();
  table.loses = (doc) => doc === "clock";
  const card = await table.run("common.downtime", {});
  expect([card.state, table.clock.now]).toEqual(["failed", 0]);

  table.loses = () => false;
  await table.step(card, { do: "settle" }, "one");
  expect(table.clock.now).toBe(0);
  await table.step(card, { do: "settle" });
  await table.step(card, { do: "settle" });
  expect(table.clock.now).toBe(8 * HOUR);
  expect(table.get(caster, "vis.value")).toBe(350);
});

test("a foe's roll keeps its numbers from the players, and the party's does not", async () => {
  const { table, witch } = party();
  const foe = table.add("foes/clan-raider");
  const { lines } = await table.finish(await table.run("common.ask", { targets: [witch, foe] }));
  expect(lines.filter(({ faces }) => faces).map((line) => line.private)).toEqual([undefined, foe]);
});

test("the GM asks for one defence, and each rolls it in their own style", async () => {
  const { table, weaver, witch, caster } = party();
  const card = await table.run("common.ask", {
    targets: [weaver, witch, caster],
    choices: { stat: "Mind", against: 10 },
  });
  expect(card.requests.map(({ actor }) => actor)).toEqual([weaver, witch, caster]);
  expect((await table.answer(card, "roll", { actor: witch, as: "one" })).refused).toMatch(/owner or the GM/);

  const { lines, verdict } = await table.finish(card);
  expect(table.say(verdict.text)).toBe("The rolls are in");
  expect(lines.flatMap(({ text, faces }) => (faces ? table.say(text) : []))).toEqual([
    "Mind (Will)",
    "Mind (Willpower)",
    "Mind (Wisdom save)",
  ]);
  expect((await table.run("common.ask", { choices: { stat: "juggling" } })).refused).toMatch(/“juggling”/);
});
