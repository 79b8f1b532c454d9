import { expect, test } from "vitest";
import { fromPack, packFiles } from "../support/memory-world.ts";
import { coven, FIVES } from "./coven.ts";

const MASTER = { forceSkills: { control: 30, sense: 30, alter: 30 } };

test("there are at least 24 starter weaves", () => {
  expect(packFiles("witch-weaves").length).toBeGreaterThanOrEqual(24);
});

test.each(packFiles("witch-weaves"))("%s is cast, does something, and is undone", async (file) => {
  const { table, sira, foe } = coven({ set: MASTER });
  table.set(foe, "wounds.value", 1);
  const source = table.give(sira, `witch-weaves/${file}`);
  const before = table.snapshot();
  table.faces = [...FIVES];
  const card = await table.finish(await table.run("witch.cast", { actor: sira, source, targets: [foe] }));
  expect(card.verdict.tone).toBe("success");
  const { effects } = fromPack(`witch-weaves/${file}`).system;
  if (effects.some(({ kind }) => kind !== "prose" && kind !== "cure"))
    expect(table.snapshot()).not.toEqual(before);
  for (const { text } of effects.filter(({ kind }) => kind === "prose"))
    expect(card.lines.map((line) => line.text)).toContain(text);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});
