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

describe("failure", () => {
  it("brings backlash for as long as HT missed by, and it hinders rolls", async () => {
    const { table, give, plan, run, dice, statuses } = scene();
    const source = give("Spell");
    dice(14, 16, 14);
    await run("cast", source);
    expect(statuses()).toEqual(["severePain"]);
    expect(plan("cast", source).plan.rolls[0].value).toBe("9");
    await table.advance(3);
    expect(statuses()).toEqual(["severePain"]);
    await table.advance(1);
    expect(statuses()).toEqual([]);
  });

  it("is rolled again at tier 1, turns critical, and draws on both tables", async () => {
    const { give, run, dice, pool, statuses, undoing } = scene({ set: { "residue.value": 13 } });
    const source = give("Spell");
    dice(14, 14, 13, 16, 9, [4]);
    await undoing(
      () => run("cast", source),
      ({ verdict }) =>
        expect([verdict.tone, statuses(), pool("er")]).toEqual(["criticalFailure", ["agony"], 6]),
    );
  });

  it.each([
    ["Terrible Pain", ["terriblePain"]],
    ["moderatePain", ["moderatePain"]],
    ["Unseen", ["invisible"]],
    ["Frogs", []],
  ])("reads a row of the GM's own table called %s", async (name, expected) => {
    const { table, give, run, dice, statuses } = scene();
    table.table = () => [{ range: [1, 6], name, description: "", flags: {} }];
    dice(14, 14, 18);
    expect((await run("cast", give("Spell"))).words).toContain(name);
    expect(statuses()).toEqual(expected);
  });

  it("leaves it to the GM when the table is missing", async () => {
    const { table, give, run, dice } = scene();
    table.settings.weaverBacklashTable = "RollTable.gone";
    dice(14, 14, 10);
    expect((await run("cast", give("Spell"))).words).toContain("no row reads 10");
  });

  it("tells only the GM of threats, twice at tier 3", async () => {
    const { table, give, run, dice } = scene({ set: { "residue.value": 37 } });
    dice(10, 16, 15);
    const { lines } = await run("cast", give("Spell"));
    const said = (secret) =>
      lines.filter((line) => !!line.secret === secret).map(({ text }) => table.say(text));
    expect(said(true)).toEqual([
      "Attracts Threats, on 15 or less",
      "Attracts Threats, on 15 or less",
      "Something noticed.",
    ]);
    expect(said(false)).toEqual(["Casting"]);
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

  it("keeps nothing going when the target resists", async () => {
    const { table, actor, foe, give, run, dice } = scene();
    dice(12, 12, 4);
    const source = give("Hold", { ...CHARM, effects: [{ kind: "condition", condition: "bound" }] });
    await table.finish(await run("cast", source, {}, { targets: [foe] }));
    expect(table.actor(actor).effects).toEqual([]);
  });
});

describe("carving", () => {
  const TRAP = { ...CARVED, effects: [{ kind: "damage", amount: "5" }] };

  it("leaves a carving that takes effect once", async () => {
    const { table, foe, give, plan, run, dice, held, undoing } = scene();
    const source = give("Trap", TRAP);
    expect(plan("carve", source).plan.seconds).toBe(86_400);
    dice(10);
    await run("carve", undefined, { carvedOn: "The door", trigger: "It opens" }, { targets: [foe] });
    const [, placed] = held("Trap");
    expect(placed.system).toMatchObject({ place: "The door", trigger: "It opens" });
    expect(table.get(foe, "hp.value")).toBe(40);
    await undoing(
      () => run("trigger", placed.uuid, {}, { targets: [foe] }),
      () => expect([table.get(foe, "hp.value"), held("Trap").length]).toEqual([35, 1]),
    );
  });

  it("is at −2 for each attempt, until a day passes without work", async () => {
    const { table, give, plan, run, dice, undoing } = scene();
    const source = give("Trap", TRAP);
    const level = () => plan("carve", source).plan.rolls[0].value;
    dice(10);
    await undoing(
      () => run("carve", source),
      () => expect(level()).toBe("10"),
    );
    for (const expected of ["10", "8"]) {
      dice(13, 10);
      await run("carve", source);
      await table.advance(86_400);
      expect(level()).toBe(expected);
    }
    await table.advance(86_400);
    expect(level()).toBe("12");
  });
});
