import { expect, test } from "vitest";
import { coven, FIVES, times } from "./coven.ts";

test("a defence rolled in a later round takes a Character Point, in that round only", async () => {
  const { table, sira, cast } = coven();
  const jessa = table.add("witches/jessa", { owner: "bea" });
  await table.turn(sira, 1);
  const hex = await cast("Hex of Faltering", FIVES, { targets: [jessa] });
  await table.turn(sira, 2);
  table.faces = times(9, 2);
  await table.answer(hex, "resist");
  expect((await table.answer(hex, "spend", { actor: jessa })).refused).toBeUndefined();
  expect(table.get(jessa, "cp.value")).toBe(9);
  expect((await table.run("witch.forcePoint", { actor: jessa })).refused).toMatch(/one round/);

  await table.turn(sira, 3);
  expect((await table.answer(hex, "spend", { actor: jessa })).refused).toBeDefined();
  expect(table.get(jessa, "cp.value")).toBe(9);
});

test("a Force Point bars a Character Point on an earlier roll of its round", async () => {
  const { table, sira, cast } = coven();
  await table.turn(sira, 1);
  const failed = await cast("Ichor Blast", times(5, 2));
  await table.run("witch.forcePoint", { actor: sira });
  expect((await table.answer(failed, "spend")).refused).toMatch(/one round/);
  expect(table.get(sira, "cp.value")).toBe(10);
});
