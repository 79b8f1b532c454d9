import { expect, test } from "vitest";
import { BOLT, scene } from "./support.ts";

test("a spell for its caster alone ignores a distant foe who is still targeted", async () => {
  const { table, actor, foe, give, plan } = scene();
  const far = { targets: [{ uuid: foe, metres: 30 }] };
  const refusals = (source, choices = {}) => table.words(plan("cast", source, choices, far).refusals);
  for (const file of ["essence-sight", "sure-bearing", "stoneskin"])
    expect(refusals(table.give(actor, `weaver-spells/${file}`))).not.toContain("yards");

  const touch = give("Touch", { delivery: { range: 0 }, effects: [{ kind: "prose", text: "It glows." }] });
  expect(refusals(touch)).toContain("yards");
  expect(refusals(touch, { onSelf: true })).toBe("");
});

test.each([
  [10, 12, 1],
  [17, 10, 0],
])(
  "an attack roll of %i leaves the caster %i ER and %i effects, and takes its price",
  async (roll, er, kept) => {
    const { table, actor, foe, give, run, dice, pool } = scene();
    const effects = [
      { kind: "restore", on: "self", pool: "er", amount: "2" },
      { kind: "bonus", on: "self", bonus: "armour", amount: "2", seconds: 60 },
      { kind: "drain", on: "self", pool: "fp", amount: "1" },
    ];
    dice(10, roll, 16);
    await table.finish(await run("cast", give("Leech", { ...BOLT, effects }), {}, { targets: [foe] }));
    expect([pool("er"), pool("fp"), table.actor(actor).effects.length]).toEqual([er, 11, kept]);
  },
);
