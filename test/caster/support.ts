import { expect } from "vitest";
import { weaponsOf } from "../../src/rules/caster/upheld/weapon.ts";
import { MemoryTable } from "../support/memory-table.ts";

/** Toren (Vis defence 15) and Maelis (12) have a player each. The renegade (8) is the GM's. */
export function crossroads() {
  const table = new MemoryTable();
  return {
    table,
    toren: table.add("casters/toren", { owner: "one" }),
    maelis: table.add("casters/maelis", { owner: "two" }),
    renegade: table.add("foes/vis-renegade"),
  };
}

/** A new caster with these compendium items, each a file name or `[file name, system]`. */
export function casterWith(table, arts, set = {}) {
  const actor = table.add({ type: "caster", name: "Pupil" }, { owner: "one", set });
  for (const [file, system] of arts.map((art) => [art].flat()))
    table.give(actor, `caster-arts/${file}`, system);
  return actor;
}

export const thug = (table, system = {}) =>
  table.add({ type: "npc", name: "Thug", system: { hp: { value: 200, max: 200 }, ...system } });

export const cast = (table, actor, technique, targets, choices = {}) =>
  table.run("caster.attack", { actor, source: table.find(actor, technique), targets, choices });

export function poolsOf(table, actor) {
  const { hp, vis, substance } = table.subject(actor).pools;
  return { hp: hp.value, vis: vis?.value, substance: substance?.value };
}

/** Checks that a card changes something, and that undoing it puts everything back. */
export async function expectUndone(table, act) {
  const before = table.snapshot();
  const card = await table.finish(await act());
  expect(table.snapshot()).not.toEqual(before);
  expect((await table.undo(card)).state).toBe("undone");
  expect(table.snapshot()).toEqual(before);
}

/** Toren, with a shorthand for each thing that he does with a weapon. */
export function toren(
  set = {},
  table = new MemoryTable(),
  actor = table.add("casters/toren", { owner: "one", set }),
) {
  const run = (name, choices = {}, more = {}) => table.run(`caster.${name}`, { actor, choices, ...more });
  return {
    table,
    actor,
    run,
    shape: (form = "Short Sword", choices = {}) => run("shape", { form, ...choices }),
    turn: async (round?) => (await table.turn(actor, round))[0],
    held: () => weaponsOf(table.actor(actor)).map(({ name }) => name),
    pools: () => poolsOf(table, actor),
    async hit(target, ...faces) {
      table.faces = faces;
      await table.finish(await run("strike", {}, { targets: [target] }));
      return 200 - poolsOf(table, target).hp;
    },
  };
}
