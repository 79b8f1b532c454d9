import { expect, test } from "vitest";
import { coven, FIVES, times } from "./coven.ts";

/** Sira veils herself through her Bone Knife, whose Body is 3D. */
async function veiled() {
  const game = coven();
  const { table, sira, cast } = game;
  const jessa = table.add("witches/jessa", { owner: "bea" });
  const knife = table.find(sira, "Bone Knife");
  const card = await cast("Veil of Mist", FIVES, { targets: [sira], choices: { focus: "Bone Knife" } });
  const sunder = (...faces) => {
    table.faces = faces;
    return table.answer(card, "sunder");
  };
  return { ...game, jessa, knife, card, sunder };
}
const LIGHT = [3, 3, 3, 3, 2, 2, 2];
const DESTROYS = [5, 5, 5, 5, 2, 1, 1];

test("ending a veil leaves the points spent on it spent, and its focus as damaged as it was", async () => {
  const { table, sira, jessa, knife, card, sunder, effects } = await veiled();
  table.faces = times(6, 2);
  await table.answer(card, "pierce");
  await table.answer(card, "spend", { actor: jessa });
  const points = table.get(jessa, "cp.value");
  await table.advance(60);
  await sunder(...LIGHT);
  const ended = await table.answer(card, "noise");
  expect([effects(sira), table.get(jessa, "cp.value"), table.get(knife, "wear")]).toEqual([
    [],
    points,
    "light",
  ]);
  expect(ended.offers.filter(({ actor }) => actor === null)).toEqual([]);
});

test("a late blow never mends a focus", async () => {
  const { table, knife, sunder } = await veiled();
  table.set(knife, "wear", "heavy");
  await sunder(...LIGHT);
  expect(table.get(knife, "wear")).toBe("heavy");
});

test("a late blow also ends what has been kept up through the focus since", async () => {
  const { table, sira, card, cast, sunder, effects } = await veiled();
  await cast("Witchlight", FIVES, { choices: { focus: "Bone Knife" } });
  await sunder(...DESTROYS);
  expect(effects(sira)).toEqual([]);
  await table.undo(card);
  expect(effects(sira)).toEqual(["Witchlight"]);
});

test("ending a weave that has already ended changes nothing", async () => {
  const { table, sira, card } = await veiled();
  await table.run("common.end", { actor: sira, source: table.actor(sira).effects[0].uuid });
  const before = table.snapshot();
  expect((await table.answer(card, "noise")).state).toBe("done");
  expect(table.snapshot()).toEqual(before);
});

test("a weave stays ended when its roll is amended afterwards", async () => {
  const { table, sira, card, effects } = await veiled();
  await table.answer(card, "noise");
  const amended = await table.step(card, { do: "amend", dials: { "roll1.modifier": 1 } });
  expect([amended.state, effects(sira)]).toEqual(["done", []]);
});

test("waking a sleeper does not bring back the weapon that he dropped", async () => {
  const { table, sira, cast, effects } = coven();
  const toren = table.add("casters/toren");
  await table.run("caster.shape", { actor: toren });
  const system = { rolls: [{}], keptUp: "action", effects: [{ kind: "condition", condition: "asleep" }] };
  table.give(sira, { type: "weave", name: "Lullaby", system });
  const card = await table.finish(await cast("Lullaby", FIVES, { targets: [toren] }));
  expect(effects(toren)).toEqual(["Asleep"]);
  await table.answer(card, "noise");
  expect(effects(toren)).toEqual([]);
});
