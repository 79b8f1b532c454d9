import { expect, test } from "vitest";
import { coven, FIVES, times } from "./coven.ts";

function rivals() {
  const game = coven();
  return { ...game, jessa: game.table.add("witches/jessa", { owner: "bea" }) };
}

test.each([
  [[4, 4, 4, 4, 4], "Jessa does not see through Veil of Mist"],
  [[5, 4, 4, 4, 4], "Jessa sees through Veil of Mist"],
])("Sense of %o against a veil of 22: %s", async (faces, words) => {
  const { table, cast, jessa } = rivals();
  const card = await cast("Veil of Mist", FIVES);
  table.faces = [...faces];
  expect((await table.answer(card, "pierce")).words).toContain(words);
  table.faces = [...faces];
  expect((await table.run("witch.pierce", { actor: jessa, as: "gm" })).words).toContain(words);
});

test("only a roll that pierces a stranger's veil tells of it", async () => {
  const { table, cast, jessa } = rivals();
  const search = async (...faces) => {
    table.faces = faces;
    return [table.plan("witch.pierce", { actor: jessa }), await table.run("witch.pierce", { actor: jessa })];
  };
  const [plan, card] = await search(4, 4, 4, 4, 4);
  expect(card.words).toContain("Jessa senses nothing amiss");
  await cast("Veil of Mist", FIVES);
  const [veiledPlan, failed] = await search(4, 4, 4, 4, 4);
  expect(veiledPlan.form.groups).toEqual(plan.form.groups);
  expect({ ...veiledPlan.plan, input: null }).toEqual({ ...plan.plan, input: null });
  expect(failed.card.result).toEqual(card.card.result);
  expect((await search(5, 4, 4, 4, 4))[1].words).toContain("Jessa sees through Veil of Mist (Sira)");
});

test("Absorb/Dissipate takes all of an Ichor Blast", async () => {
  const { table, sira, jessa } = rivals();
  table.faces = [...times(4, 5), ...times(4, 2), ...FIVES];
  const source = table.find(jessa, "Ichor Blast");
  const card = await table.finish(await table.run("witch.cast", { actor: jessa, source, targets: [sira] }));
  expect(card.words).toContain("Sira turns it aside");
  expect(table.get(sira, "wounds.value")).toBe(0);
});

test("a broken meter costs dice on a counter power too", async () => {
  const { table, sira, jessa } = rivals();
  await table.run("witch.disrupt", { actor: sira, as: "gm", choices: { by: "offMeter" } });
  table.faces = [...times(4, 5), ...times(4, 2), ...FIVES];
  const source = table.find(jessa, "Ichor Blast");
  const card = await table.finish(await table.run("witch.cast", { actor: jessa, source, targets: [sira] }));
  expect(card.lines.find(({ text }) => text === "Absorb/Dissipate Energy").faces).toHaveLength(3);
});

test("Detoxify ends a poison afterwards", async () => {
  const { table, cast, jessa, effects } = rivals();
  const order = { actor: jessa, source: table.find(jessa, "Detoxify") };
  expect((await table.run("witch.shakeOff", order)).refused).toMatch(/no poison/);
  const curse = await cast("Withering Curse", [...times(15, 5), 2, 2, 2, 5, 5], { targets: [jessa] });
  await table.answer(await table.answer(curse, "pass"), "pass");
  expect(effects(jessa)).toEqual(["Poisoned"]);
  table.faces = [...FIVES];
  await table.run("witch.shakeOff", order);
  expect(effects(jessa)).toEqual([]);
});

test("noise costs 1D, and the GM may end a kept-up weave for it", async () => {
  const { table, sira, cast, plan, effects } = coven();
  await cast("Witchlight", FIVES);
  const before = table.snapshot();
  const card = await table.run("witch.disrupt", { actor: sira, as: "gm" });
  expect(plan("Ichor Blast").plan.rolls[0].value).toBe("4D+2");
  await table.answer(card, "end");
  expect(effects(sira)).toEqual(["Noise"]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test.each(["offMeter", "sunder"])("%s on a kept-up weave's own card ends it", async (option) => {
  const { table, sira, cast, effects } = coven();
  const before = table.snapshot();
  const card = await cast("Veil of Mist", FIVES, { targets: [sira], choices: { focus: "Bone Knife" } });
  expect(effects(sira)).toEqual(["Veil of Mist", "Unseen"]);
  const broken = await table.answer(card, option, { values: { damage: 30 } });
  expect(broken.card.failed).toBe(false);
  expect(effects(sira)).toEqual([]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test.each(["deleted", "marked destroyed"])("a binding ends when its site is %s by hand", async (how) => {
  const { table, sira, foe, cast, effects } = coven();
  await table.finish(await cast("Bind Spirit", FIVES, { targets: [foe] }));
  expect(await table.trigger({ on: "change" })).toEqual([]);
  const { items } = table.source(sira);
  const ring = table.source(table.find(sira, "Ash Ring"));
  if (how === "deleted") items.splice(items.indexOf(ring), 1);
  else ring.system.wear = "destroyed";
  await table.trigger({ on: "change" });
  expect([effects(foe), effects(sira)]).toEqual([[], []]);
});

test.each(["witch.threshold", "witch.sunder"])("%s ends the bindings anchored at a site", async (id) => {
  const { table, sira, foe, cast, order, effects } = coven();
  await table.finish(await cast("Bind Spirit", FIVES, { targets: [foe] }));
  await cast("Ward-Web", FIVES);
  expect(effects(foe)).toEqual(["Bound"]);
  const before = table.snapshot();
  const card = await table.run(id, order("Ash Ring", { as: "gm" }));
  expect([effects(foe), effects(sira)]).toEqual([[], ["Ward-Web"]]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("a Ward-Web alerts its witch unless the intruder has a keyed token, until she ends it", async () => {
  const { table, sira, foe, jessa, cast, order, effects } = rivals();
  await cast("Ward-Web", FIVES, { choices: { area: "the north pass" } });
  const enter = (who) =>
    table.run(
      "witch.trigger",
      order("Ward-Web", { source: table.actor(sira).effects[0].uuid, targets: [who], as: "gm" }),
    );
  expect((await enter(jessa)).refused).toMatch(/Bone-Tally/);
  const card = await enter(foe);
  expect(table.say(card.verdict.text)).toContain("the north pass");
  expect([card.requests[0].actor, card.lines[0].secret]).toEqual([sira, true]);
  await table.run("witch.release", { actor: sira, source: table.actor(sira).effects[0].uuid });
  expect(effects(sira)).toEqual([]);
});
