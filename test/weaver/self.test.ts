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

test("a spell with no target says that it reaches nobody, before and after", async () => {
  const { table, actor, give, plan, run, dice } = scene();
  const source = give("Ward", { effects: [{ kind: "bonus", bonus: "armour", amount: "2" }] });
  expect(plan("cast", source).words).toContain("Nobody is targeted");
  expect(plan("cast", source, { onSelf: true }).words).not.toContain("Nobody is targeted");
  const carving = table.give(actor, "weaver-spells/ironbark-rune");
  expect(plan("carve", carving).words).not.toContain("Nobody is targeted");
  dice(10);
  expect((await run("cast", source)).words).toContain("left for you to apply: Armour +2.");
});

test("casting an area spell on yourself keeps the others in it", () => {
  const { table, actor, foe, plan } = scene();
  const source = table.give(actor, "weaver-spells/spring-returns");
  const { release } = plan("cast", source, { onSelf: true }, { targets: [foe] }).plan.input;
  expect(release.targets).toEqual([actor, foe]);
});

test.each([
  ["create-fire", [2], ""],
  ["create-fire", [3], "The target is 3 yards away, and the spell reaches 2."],
  ["thunderclap", [1, 3], ""],
  ["thunderclap", [1, 20], "The target is 21 yards away, and the spell reaches 4."],
])("%s at %j metres is refused with: %j", (file, distances, refusal) => {
  const { table, actor, plan } = scene();
  const targets = distances.map((metres) => ({ uuid: table.add("foes/wolf"), metres }));
  const source = table.give(actor, `weaver-spells/${file}`);
  expect(table.words(plan("cast", source, {}, { targets }).refusals)).toBe(refusal);
});

test("healing yourself warns of its limit, and a pool's dice carry its name", async () => {
  const { table, actor, foe, plan, run, dice } = scene();
  const source = table.give(actor, "weaver-spells/knit-flesh");
  expect(plan("cast", source, { onSelf: true }).words).toContain("no more than it cost");
  expect(plan("cast", source, {}, { targets: [foe] }).words).not.toContain("no more than it cost");
  dice(5);
  const card = await run("cast", table.give(actor, "weaver-spells/scour-residue"), { onSelf: true });
  expect(card.words).toContain("Residue lost");
});
