import { describe, expect, test } from "vitest";
import { arena, faces } from "./support.ts";

const TOUGH = { hp: { value: 100, max: 100 } };

describe("GURPS injury", () => {
  test.each([
    ["crushing", 7, 2, 5],
    ["cutting", 7, 2, 7],
    ["largePiercing", 6, 2, 6],
    ["impaling", 7, 2, 10],
    ["hugePiercing", 3, 0, 6],
    ["smallPiercing", 7, 2, 2],
    ["smallPiercing", 3, 2, 1],
    ["impaling", 2, 2, 0],
  ])("%s %i against DR %i costs %i HP", async (type, damage, armour, lost) => {
    const { npc, hit, hp } = arena();
    const foe = npc("gurps", { ...TOUGH, armour });
    await hit(foe, damage, { type });
    expect(hp(foe)).toBe(100 - lost);
  });

  test.each([
    [10, [3], -3],
    [10, [3, 2], -4],
    [19, [6], -4],
    [30, [8], -2],
    [30, [2], 0],
  ])("with %i HP, injuries of %j give shock of %i for one turn", async (max, blows, penalty) => {
    const { table, npc, hit, fight } = arena();
    const foe = npc("gurps", { hp: { value: max, max } });
    const level = () => table.plan("common.roll", { actor: foe }).plan.rolls[0].value;
    fight(1);
    for (const blow of blows) await hit(foe, blow);
    expect(level()).toBe(String(12 + penalty));
    fight(2);
    expect(level()).toBe("12");
  });

  test("a major wound staggers on a failed HT roll, until a turn's roll shakes it off", async () => {
    const { table, npc, hit, fight, statuses } = arena();
    const [grazed, wounded] = [npc("gurps"), npc("gurps")];
    fight();
    await hit(grazed, 5, { faces: faces(11) });
    await hit(wounded, 6, { faces: faces(11) });
    expect([grazed, wounded].map(statuses)).toEqual([[], ["staggered"]]);
    table.faces = [...faces(11), ...faces(10)];
    await table.turn(wounded);
    expect(statuses(wounded)).toEqual(["staggered"]);
    await table.turn(wounded);
    expect(statuses(wounded)).toEqual([]);
  });

  test("under a third of HP halves Dodge, rounding up", () => {
    const { table, npc } = arena();
    const dodge = (value) =>
      table.subject(npc("gurps", { hp: { value, max: 12 }, "gurps.evade": 9 })).defences.evade;
    expect([4, 3].map(dodge)).toEqual([9, 5]);
  });

  test.each([
    [10, [10, 10], []],
    [10, [11], ["unconscious"]],
    [20, [11], ["dead"]],
    [20, [10, 11], ["unconscious"]],
    [30, [10, 11], ["dead"]],
    [60, [3, 3, 3, 3], ["dead"]],
  ])("from 10 HP, losing %i with HT rolls of %j leaves %j", async (damage, rolls, left) => {
    const { npc, hit, statuses } = arena();
    const foe = npc("gurps");
    await hit(foe, damage, { faces: rolls.flatMap(faces) });
    expect(statuses(foe)).toEqual(left);
  });

  test("the dead roll nothing more, and die once", async () => {
    const { table, npc, hit, work, statuses } = arena();
    const [foe, other] = [npc("gurps"), npc("gurps")];
    await hit(foe, 20, { faces: faces(11) });
    for (const damage of [1, 50]) expect((await hit(foe, damage)).words).not.toContain("HT");
    expect(table.actor(foe).effects).toHaveLength(1);

    const blow = { kind: "damage", amount: "20" };
    await work("gurps", other, [blow, blow], faces(11));
    expect([statuses(other), table.actor(other).effects.length]).toEqual([["dead"], 1]);
  });

  test("fatigue beyond the last FP is injury", async () => {
    const { table, hit, hp } = arena();
    const weaver = table.add("weavers/ilsabet", { set: { "fp.value": 5 } });
    const left = () => [table.get(weaver, "fp.value"), hp(weaver)];
    await hit(weaver, 3, { type: "fatigue" });
    expect(left()).toEqual([2, 10]);
    await hit(weaver, 5, { type: "fatigue" });
    expect(left()).toEqual([0, 7]);
  });

  test("in combat the roll to stay conscious comes each turn", async () => {
    const { table, npc, hit, fight, statuses } = arena();
    const foe = npc("gurps", { "hp.value": 2 });
    fight();
    await hit(foe, 2, { faces: faces(18) });
    table.faces = [...faces(10), ...faces(11)];
    await table.turn(foe);
    expect(statuses(foe)).toEqual([]);
    await table.turn(foe);
    expect(statuses(foe)).toEqual(["unconscious"]);
  });
});

describe("the D6 wound chart", () => {
  const SOAK_7 = { style: "d6", faces: [3, 4, 2, 3] };

  test.each([
    [-1, 0, []],
    [0, 0, ["stunned"]],
    [3, 0, ["stunned"]],
    [4, 1, []],
    [8, 1, []],
    [9, 3, ["unconscious"]],
    [12, 3, ["unconscious"]],
    [13, 4, ["unconscious"]],
    [15, 4, ["unconscious"]],
    [16, 5, ["dead"]],
  ])("beating Strength by %i gives wound level %i and %j", async (margin, level, left) => {
    const { npc, hit, wounds, statuses } = arena();
    const foe = npc("d6");
    await hit(foe, 7 + margin, SOAK_7);
    expect([wounds(foe), statuses(foe)]).toEqual([level, left]);
  });

  test.each([
    [1, 4, 2],
    [2, 4, 3],
    [3, 4, 4],
    [3, 9, 4],
    [4, 4, 4],
    [4, 9, 5],
  ])("at level %i, a margin of %i leads to level %i", async (level, margin, after) => {
    const { npc, hit, wounds } = arena();
    const foe = npc("d6", { "wounds.value": level });
    await hit(foe, 7 + margin, SOAK_7);
    expect(wounds(foe)).toBe(after);
  });

  test("armour adds to the Strength roll", async () => {
    const { npc, hit, wounds, statuses } = arena();
    const foe = npc("d6", { armour: 4 });
    await hit(foe, 13, SOAK_7);
    expect([wounds(foe), statuses(foe)]).toEqual([0, ["stunned"]]);
  });

  test.each([
    [1799, true],
    [1800, false],
  ])("a second stun on Strength 2D, %i seconds on, knocks out: %s", async (seconds, out) => {
    const { table, npc, hit, statuses } = arena();
    const foe = npc("d6");
    await hit(foe, 7, SOAK_7);
    await table.advance(seconds);
    await hit(foe, 7, SOAK_7);
    expect(statuses(foe).includes("unconscious")).toBe(out);
  });

  test.each(["d6", "gurps", "d20"])(
    "stun damage knocks a %s defender out for 2D minutes, unhurt",
    async (style) => {
      const { table, npc, hit, hp, wounds, statuses } = arena();
      const foe = npc(style);
      await hit(foe, 30, { ...SOAK_7, type: "stun" });
      await table.advance(5 * 60 - 1);
      expect([hp(foe), wounds(foe), statuses(foe)]).toEqual([10, 0, ["unconscious"]]);
      await table.advance(1);
      expect(statuses(foe)).toEqual([]);
    },
  );
});

describe("d20 armour", () => {
  test.each([
    ["d20", 6, 4],
    ["gurps", 6, 6],
    ["gurps", 2, 10],
    ["d6", 13, 6],
  ])("against %s damage of %i, armour 2 leaves %i of 10 HP", async (style, damage, left) => {
    const { table, npc, hit, hp } = arena();
    const foe = npc("d20");
    table.give(foe, "equipment/d20-shield");
    table.give(foe, "equipment/d20-scale-mail", { worn: false });
    await hit(foe, damage, { style, type: "impaling" });
    expect([table.subject(foe).ac, hp(foe)]).toEqual([12, left]);
  });
});

describe("healing", () => {
  const heal = (amount) => [{ kind: "heal", amount: String(amount) }];
  const HURT = { hp: { value: 2, max: 20 }, "wounds.value": 2 };

  test.each([
    ["gurps", 9, "d20", [11, 2], "Healing"],
    ["gurps", 99, "gurps", [20, 2], "Healing"],
    ["gurps", 9, "d6", [2, 1], "9 points heal 1 on the wound track"],
    ["d6", 2, "gurps", [12, 2], "2 on the wound track heals 10 points"],
    ["d6", 3, "d6", [2, 0], "Healing"],
  ])(
    "%s healing of %i on a %s patient leaves HP and wounds of %j",
    async (healer, amount, style, left, words) => {
      const { npc, work, hp, wounds } = arena();
      const patient = npc(style, HURT);
      const card = await work(healer, patient, heal(`1d2+${amount - 1}`), [1]);
      expect([hp(patient), wounds(patient)]).toEqual(left);
      expect(card.words).toContain(words);
    },
  );

  test("wakes the fallen, and not the dead", async () => {
    const { npc, hit, work, hp, statuses } = arena();
    const [fallen, dead] = [npc("d20"), npc("gurps")];
    for (const foe of [fallen, dead]) await hit(foe, 60);
    expect([hp(fallen), statuses(fallen)]).toEqual([0, ["unconscious"]]);
    for (const foe of [fallen, dead]) await work("gurps", foe, heal(3));
    expect([hp(fallen), statuses(fallen), hp(dead), statuses(dead)]).toEqual([3, [], -50, ["dead"]]);
  });
});

describe("durations", () => {
  const blind = (seconds) => [{ kind: "condition", condition: "blind", seconds }];

  test.each([
    ["gurps", 4, 4],
    ["d6", 12, 3],
  ])("in combat, a %s effect of %i seconds lasts %i rounds", async (style, seconds, rounds) => {
    const { npc, work, fight, statuses } = arena();
    const foe = npc("d20");
    fight(1);
    await work(style, foe, blind(seconds));
    fight(rounds);
    expect(statuses(foe)).toEqual(["blind"]);
    fight(rounds + 1);
    expect(statuses(foe)).toEqual([]);
  });

  test.each([
    [true, 60],
    [false, 4],
  ])("in combat: %s, %i seconds follow the world clock", async (fighting, seconds) => {
    const { table, npc, work, fight, statuses } = arena();
    const foe = npc("d20");
    if (fighting) fight(1);
    await work("gurps", foe, blind(seconds));
    if (fighting) fight(99);
    await table.advance(seconds - 1);
    expect(statuses(foe)).toEqual(["blind"]);
    await table.advance(1);
    expect(statuses(foe)).toEqual([]);
  });
});
