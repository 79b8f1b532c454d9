import { describe, expect, test } from "vitest";
import { coven, FIVES, times } from "./coven.ts";

// Sira has Control 5D, Sense 5D+1 and Alter 5D+2. Hex of Faltering is Sense 10 (+2 in sight), then Alter 10.
const HEX = "Hex of Faltering";
const SENSE = times(4, 5);
const pools = ({ plan }) => plan.rolls.map(({ value }) => value);

describe("pools", () => {
  test("rolls in one round are each an action, unless they are spread", () => {
    const { plan } = coven();
    expect(pools(plan(HEX))).toEqual(["4D+1", "4D+2"]);
    expect(pools(plan(HEX, { choices: { spread: true } }))).toEqual(["5D+1", "5D+2"]);
  });

  test("a weave longer than a round is always spread", () => {
    const planned = coven().plan("Withering Curse");
    expect(pools(planned)).toEqual(["5D", "5D+1", "5D+2"]);
    expect(planned.form.choices).not.toHaveProperty("spread");
  });

  test("wounds, noise, a broken meter and other actions cost dice", () => {
    const { plan } = coven({ set: { "wounds.value": 1 } });
    expect(pools(plan("Ichor Blast", { choices: { noise: true } }))).toEqual(["3D+2"]);
    expect(pools(plan("Ichor Blast", { choices: { offMeter: true, actions: 1 } }))).toEqual(["1D+2"]);
  });

  test("a pool under 1D or over 100D is refused with the reason", async () => {
    const { cast } = coven({ set: { "forceSkills.alter": 302 } });
    expect((await cast(HEX, [], { choices: { actions: 4 } })).refused).toMatch(/Sense is down to 0D\+1/);
    expect((await cast("Ichor Blast", [], { choices: { modifier: 1 } })).refused).toMatch(/limit of 100D/);
  });

  test("proximity and relationship add to the rolls that take them", () => {
    const { table, sira, plan } = coven();
    table.give(sira, "witch-weaves/far-sight");
    expect(
      plan("Far Sight", { choices: { proximity: "near", relationship: "metOnce" } }).plan.rolls[0].against,
    ).toBe(31);
  });

  test("witnesses count only where the weave says so, up to its limit", () => {
    const { table, sira, plan } = coven();
    table.give(sira, "witch-weaves/nightbrother-empowerment");
    expect(pools(plan("Nightbrother Empowerment", { choices: { witnesses: 40 } }))).toEqual([
      "5D",
      "5D+1",
      "7D+2",
    ]);
    expect(plan(HEX).form.choices).not.toHaveProperty("witnesses");
  });
});

describe("the Wild Die", () => {
  test("6, 6, 2 shows all three and counts each once", async () => {
    const card = await coven().cast("Ichor Blast", [6, 6, 2, 1, 1, 1, 1]);
    const line = card.lines.find(({ faces }) => faces);
    expect(line.faces.filter(({ wild }) => wild).map(({ value }) => value)).toEqual([6, 6, 2]);
    expect(line.total).toBe(20);
  });

  test("the GM can make a 1 drop on one card", async () => {
    const { table, cast } = coven();
    const card = await cast("Ichor Blast", [1, 6, 3, 3, 3]);
    expect(card.verdict).toMatchObject({ total: 18, tone: "success" });
    expect(card.words).toContain("complication");
    const amended = await table.step(card, { do: "amend", dials: { wildOne: 1 } });
    expect(amended.verdict).toMatchObject({ total: 11, tone: "failure" });
  });

  test("rolling stops at the first failure, and a Character Point can resume it", async () => {
    const { table, sira, cast } = coven();
    const card = await cast(HEX, times(4, 2));
    expect(card.lines.filter(({ faces }) => faces)).toHaveLength(1);
    table.faces = [...FIVES];
    expect((await table.answer(card, "spend")).verdict.tone).toBe("success");
    expect(table.get(sira, "cp.value")).toBe(9);
  });
});

describe("resistance", () => {
  async function contest(alter, defence) {
    const game = coven();
    const card = await game.cast(HEX, [...SENSE, ...alter], { targets: [game.foe] });
    game.table.faces = defence;
    return { ...game, card: await game.table.answer(card, "resist") };
  }

  test("a tie with the resistance goes to the defender", async () => {
    const { card, effects, foe } = await contest([3, 3, 3, 3], [6, 4, 4]);
    expect(card.words).toContain("Resisted");
    expect(effects(foe)).toEqual([]);
  });

  test("a weak resistance does not lower the target number, which must be exceeded", async () => {
    expect((await contest([2, 2, 2, 2], [2, 1])).card.verdict.tone).toBe("failure");
    const { effects, foe } = await contest([3, 2, 2, 2], [2, 1]);
    expect(effects(foe)).toEqual([HEX]);
  });

  test("the witch may spend a point after seeing the resistance", async () => {
    const { table, card, effects, foe, sira } = await contest([3, 3, 3, 3], [6, 4, 4]);
    table.faces = [1];
    await table.finish(await table.answer(card, "spend", { actor: sira }));
    expect(effects(foe)).toEqual([HEX]);
  });

  test("each target resists once, a creature with Orneriness", async () => {
    const { table, foe, cast, sira, effects } = coven();
    table.give(sira, "witch-weaves/grasping-roots");
    const beast = table.add({ type: "npc", name: "Rancor", system: { style: "d6", creature: true } });
    const card = await cast("Grasping Roots", [...SENSE, 3, 3, 3, 3], { targets: [foe, beast] });
    expect(card.requests.map(({ actor }) => actor)).toEqual([foe, beast]);
    table.faces = [2, 2, 6, 5, 5];
    await table.answer(card, "resist", { actor: foe });
    expect((await table.answer(card, "resist", { actor: beast })).words).toContain("Rancor: Orneriness");
    expect([effects(foe), effects(beast)]).toEqual([["Bound"], []]);
  });

  test("odds leave out a defence that the player may not know", () => {
    const { table, foe, plan } = coven();
    const before = plan(HEX, { targets: [foe] });
    const seenByGM = plan(HEX, { targets: [foe], as: "gm" }).plan.odds[0].chance;
    table.set(foe, "d6.mind", 30);
    expect(plan(HEX, { targets: [foe] }).plan).toEqual(before.plan);
    expect(before.words).toContain("leave it out");
    expect(plan(HEX, { targets: [foe], as: "gm" }).plan.odds[0].chance).toBeLessThan(seenByGM);
  });

  test("a plain opposed weave needs a target", async () => {
    expect((await coven().cast("Needle and Wax")).refused).toMatch(/needs a target/);
  });
});

describe("foci", () => {
  const RITUAL = { locus: "Ash Ring", focus: "ritual" };

  test("a ritual takes ten times as long, and goes where it helps most unless told", () => {
    const { plan } = coven();
    const best = plan(HEX, { choices: RITUAL });
    expect([pools(best), best.plan.seconds]).toEqual([["6D+1", "5D+2"], 50]);
    expect(best.words).toContain("helps most on Sense");
    expect(pools(plan(HEX, { choices: { ...RITUAL, focusOn: "2" } }))).toEqual(["5D+1", "6D+2"]);
  });

  test("a ritual needs a prepared locus and tools", async () => {
    const { table, sira, cast } = coven();
    expect((await cast(HEX, [], { choices: { focus: "ritual" } })).refused).toMatch(/prepared ring/);
    table.set(table.find(sira, "Ritual Tools"), "wear", "destroyed");
    expect((await cast(HEX, [], { choices: RITUAL })).refused).toMatch(/proper tools/);
  });

  test("only what says so stacks", () => {
    const { table, sira, plan } = coven();
    table.give(sira, "witch-craft/vow-ring");
    expect(pools(plan("Ichor Blast", { choices: { focus: "Bone Knife" } }))).toEqual(["6D+2"]);
    expect(pools(plan("Ichor Blast", { choices: RITUAL }))).toEqual(["7D"]);
  });

  test("only a strong token is a focus, and only where it is allowed", () => {
    const { table, sira, plan } = coven();
    table.give(sira, "witch-craft/keyed-shard");
    const usable = (weave, focus) => plan(weave, { choices: { focus } }).problems.length === 0;
    expect([
      usable("Ward-Web", "Keyed Shard"),
      usable("Ward-Web", "Bone-Tally"),
      usable(HEX, "Keyed Shard"),
    ]).toEqual([true, false, false]);
  });
});

describe("the shadow canon", () => {
  test("the Book of Law refuses it", async () => {
    const { cast } = coven({ set: { ethic: "bookOfLaw" } });
    expect((await cast("Bind Spirit")).refused).toMatch(/Book of Law/);
  });

  test("it offers the GM a Dark Side Point", async () => {
    const { table, sira, cast } = coven();
    const card = await cast("Bind Spirit", FIVES);
    expect((await table.answer(card, "award", { as: "ann" })).refused).toBeDefined();
    await table.answer(card, "award");
    expect(table.get(sira, "darkSide.value")).toBe(1);
  });
});

describe("keeping up", () => {
  test("six weaves are each listed with their cost, and each costs 1D", async () => {
    const { table, sira, cast, plan } = coven({
      set: { "forceSkills.control": 36, "forceSkills.alter": 36 },
    });
    for (let count = 0; count < 6; count++) await cast("Veil of Mist", FIVES);
    await cast("Witchlight", FIVES);
    const costs = table.actor(sira).effects.map(({ sustain }) => table.say(sustain.cost));
    expect(costs).toEqual([...times(6, "An action a round: −1D"), "Costs no action"]);
    expect(pools(plan("Ichor Blast"))).toEqual(["6D"]);
    await table.run("common.end", { actor: sira, source: table.actor(sira).effects[0].uuid });
    expect(pools(plan("Ichor Blast"))).toEqual(["7D"]);
  });

  test.each([
    ["stunned", [3, 3, 3, 3, 5, 4]],
    ["knocked out", [5, 5, 5, 5, 2, 2]],
  ])("being %s ends it, and what it did", async (_, faces) => {
    const { table, sira, foe, cast, effects } = coven();
    await table.finish(await cast("Veil of Mist", FIVES, { targets: [foe] }));
    expect(effects(foe)).toEqual(["Unseen"]);
    const source = table.give(foe, {
      type: "weapon",
      system: { damage: "4D", damageType: "stun", style: "d6" },
    });
    table.faces = [5, 5, 5, ...faces];
    await table.answer(await table.run("common.strike", { actor: foe, source, targets: [sira] }), "pass", {
      as: "gm",
    });
    expect(effects(sira)).not.toContain("Veil of Mist");
    expect(effects(foe)).toEqual([]);
  });

  test("a weave that is not kept up leaves nothing behind", async () => {
    const { table, sira, cast, effects } = coven();
    await table.finish(await cast("Veil of Mist", FIVES, { targets: [sira], choices: { keepUp: false } }));
    expect(effects(sira)).toEqual([]);
  });

  test("in combat a spread weave takes effect when its witch finishes it", async () => {
    const { table, sira, cast, effects } = coven();
    await table.turn(sira, 3);
    const card = await cast("Veil of Mist", FIVES, { choices: { spread: true } });
    expect(card.words).toContain("ready in round 4");
    expect(effects(sira)).toEqual([]);
    expect((await table.answer(card, "finish")).refused).toBe("This must wait until round 4.");
    await table.turn(sira, 4);
    await table.answer(card, "finish");
    expect(effects(sira)).toEqual(["Veil of Mist"]);
  });
});

test.each([
  [1, ["Veil of Mist"]],
  [2, ["Stunned"]],
])("a stun in round %i of a weave spread over two leaves %o", async (round, left) => {
  const { table, sira, cast, effects } = coven();
  const stunIn = (now) => {
    table.source(sira).effects =
      now === round ? [{ _id: "stun", name: "Stunned", statuses: ["stunned"] }] : [];
    return table.turn(sira, now);
  };
  await stunIn(1);
  const card = await cast("Veil of Mist", FIVES, { choices: { spread: true } });
  await stunIn(2);
  await table.answer(card, "finish");
  expect(effects(sira)).toEqual(left);
});

test("a second hex replaces the first, and undoing it brings the first back", async () => {
  const { table, foe, cast, effects } = coven();
  const hex = async () =>
    table.finish(await cast("Hex of Faltering", [...times(9, 5), 2, 2], { targets: [foe] }));
  await hex();
  const once = table.snapshot();
  const again = await hex();
  expect(effects(foe)).toEqual(["Hex of Faltering"]);
  expect(table.snapshot()).not.toEqual(once);
  await table.undo(again);
  expect(table.snapshot()).toEqual(once);
});

test("with no target, what is left to apply is said once", async () => {
  const { cast } = coven();
  expect((await cast("Veil of Mist", FIVES)).words.match(/Unseen/g)).toHaveLength(1);
  expect((await cast("Ichor Blast", FIVES)).words).toMatch(/left for you to apply: .* damage/);
});
