import { describe, expect, it } from "vitest";
import { aspect, BOLT, CARVED, empowerment, rolled, scene, SHAMANIC, skill, trait } from "./support.ts";

const CHARM = {
  delivery: { kind: "resisted" },
  effects: [{ kind: "condition", condition: "charmed", seconds: 60 }],
};
const WARD = { effects: [{ kind: "bonus", on: "self", bonus: "armour", amount: "3" }] };

describe("casting", () => {
  it("pays, attacks, lets the target dodge, injures, and undoes", async () => {
    const { table, foe, give, run, dice, pool, undoing } = scene();
    const bolt = give("Bolt", BOLT);
    dice(10, 10, [3, 3, 3, 3], 12, 12);
    await undoing(
      () => run("cast", bolt, {}, { targets: [{ uuid: foe, metres: 9 }] }),
      (card) => {
        expect([pool("er"), pool("residue"), table.get(foe, "hp.value")]).toEqual([10, 2, 28]);
        expect(rolled(card, table, "Casting").against).toBe(13);
        expect(rolled(card, table, "Attack on Bandit").against).toBe(13 + 3 - 4);
        expect(table.say(card.verdict.text)).toBe("Hit");
      },
    );
  });

  it.each([
    ["too little ER", { set: { "er.value": 1 } }, {}, {}, /Too little ER/],
    [
      "too little FP for the extra",
      { set: { "fp.value": 1 } },
      {},
      { energy: "x2", extraPool: "fp" },
      /Too little FP/,
    ],
    ["a scroll", {}, { state: "scroll" }, {}, /neither known nor prepared/],
    ["a level below 3", {}, {}, { modifier: -11 }, /below 3/],
    ["no level", { skills: false }, { aspects: [aspect("Time")] }, {}, /No level in Time/],
    ["a target out of range", {}, BOLT, { yards: 101 }, /reaches 100/],
    ["Reduced Fatigue Cost", {}, {}, { other: "Reduced Fatigue Cost", otherPercent: 20 }, /No spell may/],
    ["a limitation on the fly", {}, {}, { otherPercent: -20 }, /from 0 to/],
    ["a carving without tools", {}, CARVED, { tools: false }, /tools and a surface/],
  ])("refuses %s, and it costs nothing", async (_, setup, system, choices, reason) => {
    const { table, give, run } = scene(setup);
    const source = give("Spell", system);
    const before = table.snapshot();
    expect((await run("cast", source, choices)).refused).toMatch(reason);
    expect(table.snapshot()).toEqual(before);
  });

  it("needs a voice for a spell but not for a carving", () => {
    const { table, actor, give, plan } = scene();
    table.source(actor).effects.push({ _id: "gag", name: "Gag", statuses: ["silenced"] });
    expect(plan("cast", give("Spell")).refusals.map(table.say)).toEqual(["Cannot speak."]);
    expect(plan("cast", give("Rune", CARVED)).refusals).toEqual([]);
  });

  it("casts a spell that breaks a building limit, and says so", () => {
    const { give, plan } = scene();
    const { refusals, words } = plan("cast", give("Vast", { base: { flat: 100 } }));
    expect(refusals).toEqual([]);
    expect(words).toContain("needs Empowerment (Elementalism) 8");
  });

  it("enhances on the fly, and parameters cancel the penalty and no more", async () => {
    const { table, foe, give, run, dice, pool } = scene();
    dice(10, 10, [1, 1, 1, 1, 1], 12, 12);
    const choices = { power: 1, accuracy: 1, words: "4", energy: "x2", extraPool: "fp" };
    const card = await table.finish(await run("cast", give("Bolt", BOLT), choices, { targets: [foe] }));
    expect(rolled(card, table, "Casting").against).toBe(13);
    expect(rolled(card, table, "Attack on Bandit").against).toBe(17);
    expect([pool("er"), pool("fp"), pool("residue"), table.get(foe, "hp.value")]).toEqual([7, 7, 10, 35]);
  });

  it("lengthens, widens and pierces as enhanced", () => {
    const { table, actor, foe, give, plan } = scene();
    const source = give("Bolt", { ...BOLT, effects: [...BOLT.effects, ...CHARM.effects] });
    const targets = [foe, actor];
    expect(plan("cast", source, {}, { targets }).refusals.map(table.say)).toEqual([
      "Choose one target only.",
    ]);
    const { release } = plan(
      "cast",
      source,
      { range: "2", duration: "3", area: "2", divisor: "2" },
      { targets },
    ).plan.input;
    expect(release.delivery).toMatchObject({ range: 200, area: 2 });
    expect(release.effects).toMatchObject([{ divisor: 2 }, { seconds: 180 }]);
  });

  it("rolls circle, gesture and support, and a failed one is −1", async () => {
    const { table, give, run, dice } = scene({ items: [skill("Physics", 2)] });
    dice(10, 11, 12, 10);
    const choices = { modifier: -4, whisper: true, circle: "2", gesture: "2", support: "Physics" };
    const card = await run("cast", give("Spell"), choices);
    expect(rolled(card, table, "Casting").against).toBe(13 - 4 - 2 + 2 - 1 + 1);
  });

  it("comes apart unrolled when a failed parameter takes it below 3", async () => {
    const { table, give, run, dice } = scene();
    dice(16, 10);
    const card = await run("cast", give("Spell"), { modifier: -10, gesture: "1" });
    expect(rolled(card, table, "Casting")).toBeUndefined();
    expect(card.verdict.tone).toBe("failure");
  });

  it("charges a shaman's HP, asks first at 0, and rolls to stay conscious", async () => {
    const { table, give, plan, run, dice, pool, statuses, undoing } = scene({ set: { "hp.value": 4 } });
    const source = give("Mend", { ...SHAMANIC, ...WARD });
    expect(table.say(plan("cast", source).plan.confirm)).toMatch(/at 0 HP/);
    dice(9, 15);
    await undoing(
      () => run("cast", source),
      () => {
        expect([pool("hp"), pool("er"), statuses()]).toEqual([0, 12, ["unconscious"]]);
        expect(table.present()[0].effects).toHaveLength(1);
      },
    );
  });

  it("is at −2 for Shamanism without Symbol Drawing", () => {
    const { give, plan } = scene({ skills: false });
    expect(plan("cast", give("Mend", SHAMANIC)).plan.rolls[0].value).toBe("10");
  });

  it("never gives its caster more than it cost", async () => {
    const { give, run, dice, pool } = scene({ set: { "er.value": 5, "residue.value": 6 } });
    const effects = [
      { kind: "restore", on: "self", pool: "er", amount: "9" },
      { kind: "drain", on: "self", pool: "residue", amount: "9" },
    ];
    dice(10);
    await run("cast", give("Loop", { effects }));
    expect([pool("er"), pool("residue")]).toEqual([5, 6]);
  });

  it("keeps fractions of residue", async () => {
    const { give, run, pool, dice } = scene({ items: [trait("slowBuildup", 2)] });
    dice(10);
    await run("cast", give("Spell"));
    expect(pool("residue")).toBe(0.5);
  });

  it("shows a hidden quirk at the first casting, and plans for it after", async () => {
    const { table, give, plan, run, dice, pool } = scene();
    const source = give("Spell", { quirks: [{ kind: "energy" }, { kind: "skill" }] });
    expect(plan("cast", source).plan.rolls[0].value).toBe("13");
    dice(10);
    expect(rolled(await run("cast", source), table, "Casting").against).toBe(12);
    expect(pool("er")).toBe(9);
    const { costs, rolls } = plan("cast", source).plan;
    expect([costs[0].amount, rolls[0].value]).toEqual([3, "12"]);
  });
});

describe("resistance", () => {
  it.each([
    [0, 11, 8, false],
    [0, 11, 9, true],
    // At level 20 the margin counts from 16.
    [7, 12, 6, false],
    [7, 12, 7, true],
  ])(
    "with %i to cast, a roll of %i against Will 10 rolling %i takes effect: %s",
    async (modifier, cast, will, works) => {
      const { table, foe, give, run, dice, statuses } = scene();
      dice(cast, 12, will);
      await table.finish(await run("cast", give("Charm", CHARM), { modifier }, { targets: [foe] }));
      expect(statuses(foe).includes("charmed")).toBe(works);
    },
  );

  it("keeps the target's Will out of a player's odds", () => {
    const { foe, give, plan } = scene();
    const source = give("Charm", CHARM);
    const [player, gm] = ["ana", "gm"].map((as) => plan("cast", source, {}, { targets: [foe], as }));
    expect(player.words).toContain("these odds leave it out");
    expect(player.plan.risks[0].chance).toBeCloseTo(player.plan.rolls[0].chance);
    expect(gm.plan.risks[0].chance).toBeLessThan(player.plan.risks[0].chance);
  });
});

describe("active spells", () => {
  it("takes a second to switch, which ends a lasting spell", async () => {
    const { table, actor, give, plan, run, dice, undoing } = scene();
    const [ward, bolt, dart] = [give("Ward", WARD), give("Bolt", BOLT), give("Dart", BOLT)];
    dice(10, 12, 10);
    await run("cast", ward);
    await run("cast", ward);
    expect(table.subject(actor).armour).toBe(3);
    expect(plan("cast", bolt).plan.seconds).toBe(2);
    await undoing(
      () => run("switch", bolt),
      () => {
        expect(table.actor(actor).effects).toEqual([]);
        expect(plan("cast", dart).plan.seconds).toBe(1);
      },
    );
  });

  it.each([
    [true, 3],
    [false, 0],
  ])("keeps a second spell active only in an independent instance (%s)", async (independent, armour) => {
    const { table, actor, give, run, dice } = scene({ items: [empowerment("Elementalism", 2, independent)] });
    dice(10, 12, 10);
    await run("cast", give("Ward", WARD));
    await run("cast", give("Spell"));
    expect(table.subject(actor).armour).toBe(armour);
  });

  it("ends a lasting spell on its target when the GM amends the cast to a failure, and brings it back", async () => {
    const { table, foe, give, run, dice, statuses } = scene();
    dice(12, 12, 10);
    const source = give("Hold", { effects: [{ kind: "condition", condition: "bound" }] });
    const card = await table.finish(await run("cast", source, {}, { targets: [foe] }));
    const amend = (value) => table.step(card, { do: "amend", dials: { "cast.modifier": value } });
    await amend(-2);
    expect(table.present().flatMap(({ effects }) => effects)).toEqual([]);
    await amend(0);
    expect(statuses(foe)).toEqual(["bound"]);
  });

  it("ignores stale targets for a spell that touches only its caster", () => {
    const { actor, foe, give, plan } = scene();
    expect(plan("cast", give("Ward", WARD), {}, { targets: [foe, actor] }).refusals).toEqual([]);
  });

  it("keeps nothing going when the target resists", async () => {
    const { table, actor, foe, give, run, dice } = scene();
    dice(12, 12, 4);
    const source = give("Hold", { ...CHARM, effects: [{ kind: "condition", condition: "bound" }] });
    await table.finish(await run("cast", source, {}, { targets: [foe] }));
    expect(table.actor(actor).effects).toEqual([]);
  });
});
