import { expect, test } from "vitest";
import { coven, FIVES, times } from "./coven.ts";

async function sung(skill, voices = 3, game = coven()) {
  const { table, sira } = game;
  table.faces = times(99, 5);
  const card = await table.answer(
    await table.run("witch.chorus", { actor: sira, choices: { skill, voices } }),
    "approve",
  );
  const pool = (id, order) => table.plan(id, { actor: sira, ...order }).plan.rolls.at(-1).value;
  return { ...game, card, pool, alter: () => pool("witch.cast", game.order("Ichor Blast")) };
}

test.each([
  [2, "5D+2"],
  [3, "7D"],
  [4, "6D+2"],
  [6, "7D+2"],
  [13, "8D+2"],
])("%i successes make Alter 5D+2 into %s", async (voices, expected) => {
  expect((await sung("alter", voices)).alter()).toBe(expected);
});

test("each owner sings once, and the GM rolls for one absentee and skips another", async () => {
  const { table, sira } = coven();
  const [jessa, orrin, seer] = [
    ["jessa", "bea"],
    ["orrin-vash", "cal"],
    ["seer-ysolt", "dee"],
  ].map(([file, owner]) => table.add(`witches/${file}`, { owner }));
  const before = table.snapshot();
  table.faces = [...FIVES];
  const called = await table.run("witch.chorus", { actor: sira });
  expect((await table.answer(called, "approve", { as: "ann" })).refused).toBeDefined();
  const card = await table.answer(called, "approve", { values: { voices: 1 } });
  expect(card.requests.map(({ actor }) => actor)).toEqual([jessa, orrin, seer]);
  await table.answer(card, "sing", { actor: jessa });
  await table.answer(card, "sing", { actor: orrin, as: "gm" });
  expect((await table.answer(card, "skip", { actor: seer })).words).toContain("Chorus: +1D+1 to Alter");
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("a chorus that the GM refuses gives nothing", async () => {
  const { table, sira, effects } = coven();
  await table.answer(await table.run("witch.chorus", { actor: sira, choices: { voices: 9 } }), "refuse");
  expect(effects(sira)).toEqual([]);
});

test("outside combat the next action uses it up, whether it fits or not", async () => {
  const { table, sira, alter } = await sung("alter");
  const card = await table.run("common.roll", { actor: sira, choices: { stat: "dodge" } });
  expect(alter()).toBe("5D+2");
  await table.undo(card);
  expect(alter()).toBe("7D");
});

test("in combat it serves the following round only, and once", async () => {
  const game = coven();
  await game.table.turn(game.sira, 1);
  const { table, sira, alter, cast } = await sung("alter", 3, game);
  const seen = [alter()];
  for (const round of [2, 3]) {
    await table.turn(sira, round);
    seen.push(alter());
  }
  expect(seen).toEqual(["5D+2", "7D", "5D+2"]);
  await table.turn(sira, 2);
  await cast("Ichor Blast");
  expect(alter()).toBe("5D+2");
});

test("it serves plain rolls, attacks and effigy work", async () => {
  expect((await sung("beastHandling")).pool("common.roll", { choices: { stat: "beastHandling" } })).toBe(
    "3D+1",
  );
  expect((await sung("alchemy")).pool("witch.make")).toBe("6D+2");
  const { table, sira, pool, order, effects } = await sung("Melee combat");
  expect(pool("common.strike", order("Dagger"))).toBe("5D+1");
  await table.run("common.strike", order("Dagger"));
  expect(effects(sira)).toEqual([]);
});

test("its odds are those of three voices all keeping the meter", () => {
  const { table, sira } = coven();
  const { odds } = table.plan("witch.chorus", { actor: sira, choices: { voices: 3, pool: 3 } }).plan;
  // A lone Wild Die reaches 15 with 6, 6 and then 3 or more.
  expect(odds[0].chance).toBeCloseTo((4 / 216) ** 3, 12);
  expect(odds[0].chance + odds[1].chance).toBeCloseTo(1, 12);
});
