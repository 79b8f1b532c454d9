import { describe, expect, test } from "vitest";
import { views } from "../../src/apps/caster/views.ts";
import { CASTER_PROCEDURES } from "../../src/rules/caster/procedures.ts";
import { MemoryTable } from "../support/memory-table.ts";
import { packFiles } from "../support/memory-world.ts";
import { casterWith, crossroads, thug } from "./support.ts";

function sheet(table, actor, editing = false) {
  const view = views.actor(table.actor(actor), table.subject(actor), { world: table, editing });
  const sections = view.tabs.flatMap((tab) => tab.sections());
  const rows = sections.flatMap((section) => section.rows ?? []);
  const stats = (list) =>
    Object.fromEntries(list.map(({ label, value }) => [table.say(label), table.say(value)]));
  return { view, sections, rows, stats, words: table.words([view, sections]) };
}

describe("the caster's sheet", () => {
  test("shows a weapon's bonus, its cost a turn and the turns left", async () => {
    const { table, toren: actor } = crossroads();
    await table.run("caster.shape", { actor });
    await table.turn(actor);
    await table.run("caster.feed", { actor, choices: { vis: 100 } });
    const { rows, stats } = sheet(table, actor);
    expect(stats(rows[0].stats)).toEqual({
      "To hit": "+6",
      Damage: "1d6+14",
      Bonus: "+10",
      "Vis a turn": "120",
      "Turns left": "1",
    });
    expect(table.words(views.console(table.actor(actor), table))).toContain("120 Vis a turn");
  });

  test("gives the Vis defence with its parts", () => {
    const { table, toren } = crossroads();
    table.settings.visDefenceBase = 10;
    const { view, stats } = sheet(table, toren);
    expect(stats(view.vitals)).toMatchObject({
      AC: "14",
      "Vis defence": "25",
      Arcane: "+10",
      "Casting marks": "1.2",
    });
    expect(stats(view.vitals[1].parts)).toEqual({
      "Base Vis defence": "+10",
      Arcane: "+5",
      "Purified Emanation": "+5",
      "Way of the Crab": "+4",
      Stone: "+1",
    });
  });

  test("has a button for every procedure that no trigger starts", async () => {
    const { table, toren: actor } = crossroads();
    await table.run("caster.shape", { actor });
    const { sections, rows } = sheet(table, actor);
    const offered = [...sections, ...rows].flatMap(({ actions = [] }) => actions.map(({ run }) => run));
    expect(CASTER_PROCEDURES.filter(({ id, triggers }) => !triggers && !offered.includes(id))).toEqual([]);
  });

  test("tells a new caster how to fill each empty list", () => {
    const table = new MemoryTable();
    const bare = sheet(table, casterWith(table, []), true).sections.filter(({ rows }) => rows?.length === 0);
    expect(bare.map(({ empty }) => Boolean(empty))).toEqual(Array(5).fill(true));
  });

  test("flags overspent points, unmet levels and unreadable conditions, and offers what a level teaches", () => {
    const table = new MemoryTable();
    const actor = casterWith(table, [
      ["way-of-the-crab", { points: 4 }],
      ["control", { levels: [{ award: "lots", teaches: "Substance Trail" }] }],
    ]);
    const { words, rows } = sheet(table, actor);
    for (const flag of [
      "only 0 are earned",
      "at most 3",
      "needs level 2 of Control",
      "“lots” cannot be read",
    ])
      expect(words).toContain(flag);
    expect(rows.find(({ nested }) => nested).actions).toMatchObject([
      { create: "technique", name: "Substance Trail" },
    ]);
  });

  test.each(["casters/toren", "casters/maelis", "foes/vis-renegade"])(
    "%s breaks no limit and is fully rested",
    (file) => {
      const table = new MemoryTable();
      const actor = table.add(file);
      const { sections, rows } = sheet(table, actor);
      expect([...sections, ...rows].flatMap(({ problems = [] }) => problems)).toEqual([]);
      expect(rows.filter(({ nested }) => nested)).toEqual([]);
      for (const { value, max } of Object.values(table.subject(actor).pools)) expect(value).toBe(max);
    },
  );
});

test("every art in the compendium has a sheet, and every attack and form harms or hinders", async () => {
  const table = new MemoryTable();
  const arts = packFiles("caster-arts").map((file) =>
    ["control", "aggressor"].includes(file) ? [file, { level: 5 }] : file,
  );
  const actor = casterWith(table, arts);
  const doc = table.actor(actor);
  for (const item of doc.items) {
    expect(table.words(views.item(item, doc, { world: table, editing: true })), item.name).not.toBe("");
    if (item.type !== "weaponForm" && item.system.kind !== "attack") continue;
    const target = thug(table, { d20: { evade: -30 } });
    const before = table.subject(target);
    await table.run("caster.longRest", { actor });
    const order = { actor, source: item.uuid, targets: [target] };
    const card = await table.run(item.type === "weaponForm" ? "caster.shape" : "caster.attack", order);
    table.faces = [2];
    await table.finish(
      item.type === "weaponForm" ? await table.run("caster.strike", { actor, targets: [target] }) : card,
    );
    expect(table.subject(target), item.name).not.toEqual(before);
  }
});
