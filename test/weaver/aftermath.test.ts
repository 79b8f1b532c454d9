import { expect, test } from "vitest";
import { CARVED, scene } from "./support.ts";

test.each([
  ["a daze", [14, 16, 17]],
  ["terrible pain", [14, 16, 16]],
  ["a tangled casting", [18, 10, 13]],
])("%s from a failed cast spoils the next cast, and no work of hours", async (_, rolls) => {
  const { give, plan, run, dice } = scene();
  const [known, scroll, rune] = [give("Spark"), give("Flare", { state: "scroll" }), give("Rune", CARVED)];
  const outlook = (id, source) => {
    const { refusals, plan: planned } = plan(id, source);
    return [refusals, planned.rolls];
  };
  const work = () => [
    outlook("meditate", undefined),
    outlook("prepare", scroll),
    outlook("transcribe", known),
    outlook("carve", rune),
  ];
  const [cast, before] = [outlook("cast", known), work()];
  dice(...rolls);
  await run("cast", known);
  expect(outlook("cast", known)).not.toEqual(cast);
  expect(work()).toEqual(before);
});

test("a night's sleep heals 1 HP, and wakes a shaman who bled to 0", async () => {
  const { table, actor, run, dice, pool, statuses, undoing } = scene({ set: { "hp.value": 1 } });
  dice(10, 16);
  await run("cast", table.give(actor, "weaver-spells/deep-roots"));
  expect([pool("hp"), statuses()]).toEqual([0, ["unconscious"]]);
  await undoing(
    () => run("sleep", undefined, { nights: 3 }),
    () => expect([pool("hp"), statuses()]).toEqual([3, []]),
  );
  await run("sleep", undefined, { nights: 30 });
  expect(pool("hp")).toBe(10);
});

test("an invention cannot be undone once its scroll is used up", async () => {
  const { table, give, run, dice } = scene();
  const source = give("Flare", { state: "design" });
  dice([1, 1], 6, [1]);
  const invention = await table.finish(await run("invent", source));
  dice(10);
  const preparation = await run("prepare", source);
  expect((await table.undo(invention)).refused).toMatch(/Flare .* has changed/);
  await table.undo(preparation);
  await table.undo(invention);
  expect(table.get(source, "state")).toBe("design");
});
