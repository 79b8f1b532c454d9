import { describe, expect, test } from "vitest";
import { packFiles } from "../support/memory-world.ts";
import { arena, faces, STYLES } from "./support.ts";

/** Four steps of Evade above an ordinary person, in each style. */
const NIMBLE = { "gurps.evade": 10, "d6.evade": 10, "d20.evade": 4, hp: { value: 30, max: 30 } };
const EVADE = { gurps: "Dodge 10", d6: "Dodge 3D+1", d20: "AC 14" };

/** For each attacker: the faces of an attack, then of a dodge that just fails and one that just works. */
const DICE = {
  gurps: { hit: [...faces(10), ...faces(11)], miss: [...faces(10), ...faces(10)] },
  d6: { hit: [4, 4, 4, 2, 4, 4], miss: [4, 4, 4, 3, 4, 4] },
  d20: { hit: [11], miss: [10] },
};

function duel(attacker, defender, set = {}) {
  const scene = arena();
  const { table, npc, arm } = scene;
  const [actor, foe] = [npc(attacker), npc(defender, { ...NIMBLE, ...set })];
  const source = arm(actor, {
    style: attacker,
    damage: attacker === "d6" ? "12" : "5",
    damageType: "crushing",
  });
  const order = { actor, source, targets: [foe] };
  async function strike(dice) {
    table.faces = [...dice, 3, 4];
    return table.finish(await table.run("common.strike", order));
  }
  return { ...scene, foe, order, strike };
}

describe.each(STYLES)("a %s attacker", (attacker) => {
  test.each(STYLES)("meets a %s defender's Evade, and harms them on their own track", async (defender) => {
    const { table, foe, strike, hp, wounds } = duel(attacker, defender);
    const before = table.snapshot();
    expect((await strike(DICE[attacker].miss)).verdict.tone).toBe("failure");
    expect(table.snapshot()).toEqual(before);

    const card = await strike(DICE[attacker].hit);
    expect([hp(foe), wounds(foe)]).toEqual(defender === "d6" ? [30, 1] : [25, 0]);
    const conversions = card.words.split("\n").filter((line) => /counts? as/.test(line));
    expect(conversions).toEqual([
      ...(attacker === defender ? [] : [`Foe 2: ${EVADE[defender]} counts as ${EVADE[attacker]}.`]),
      ...(attacker === "d6" && defender !== "d6" ? ["A D6 damage total of 12 counts as 5 points."] : []),
      ...(attacker !== "d6" && defender === "d6" ? ["5 points count as a D6 damage total of 12."] : []),
    ]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each(STYLES)("meets a %s defender's override only across styles", async (defender) => {
    const [raised, shown] = { gurps: [11, "Dodge 11"], d6: [11, "Dodge 3D+2"], d20: [15, "AC 15"] }[attacker];
    const card = await duel(attacker, defender, { [`overrides.${attacker}.evade`]: raised }).strike(
      DICE[attacker].hit,
    );
    expect(card.verdict.tone).toBe(attacker === defender ? "success" : "failure");
    expect(card.words.includes(`counts as ${shown}.`)).toBe(attacker !== defender);
  });

  test("strikes as often as the dialog says", async () => {
    const { table, order } = duel(attacker, "gurps");
    const [{ chance }] = table.plan("common.strike", order).plan.odds;
    const tries = 600;
    let hits = 0;
    for (let count = 0; count < tries; count++) {
      const card = await table.finish(await table.run("common.strike", order));
      hits += Number(card.card.ledger.length > 0);
      await table.undo(card);
    }
    expect(Math.abs(hits / tries - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / tries));
  }, 30_000);
});

test("the odds of a strike are exact, and leave out a defence that the player may not see", () => {
  const odds = (style, as = "gm") => {
    const { table, order } = duel(style, "gurps");
    return table.plan("common.strike", { ...order, as });
  };
  expect(odds("d20").plan.odds[0].chance).toBeCloseTo(10 / 20, 12);
  // Of 216 throws, 4 are critical and cannot be dodged, and 156 more hit; Dodge 10 fails half the time.
  expect(odds("gurps").plan.odds[0].chance).toBeCloseTo((4 + 156 / 2) / 216, 12);
  expect(odds("gurps", "ann").plan.odds[0].chance).toBeCloseTo(160 / 216, 12);
  expect(odds("d20", "ann").plan.odds).toBeUndefined();
  expect(odds("d20", "ann").words).toContain("these odds leave it out");
});

test("a wounded D6 defender converts from the pool that they have left", async () => {
  const card = await duel("d20", "d6", { "wounds.value": 1 }).strike([8]);
  expect(card.words).toContain("Dodge 2D+1 counts as AC 11");
  expect(card.verdict.tone).toBe("success");
});

test("a natural 20 throws the damage dice twice, and a 1 always misses", async () => {
  const { table, npc, arm, hp } = arena();
  const [actor, foe] = [npc("d20", { "d20.skill": 30 }), npc("d20")];
  const order = { actor, source: arm(actor, { damage: "1d6+1" }), targets: [foe] };
  table.faces = [1, 20, 2, 3];
  await table.run("common.strike", order);
  expect(hp(foe)).toBe(10);
  await table.run("common.strike", order);
  expect(hp(foe)).toBe(4);
});

test.each(packFiles("foes"))("%s has notes, and attacks that work on every style", async (file) => {
  const { table, npc } = arena();
  const actor = table.add(`foes/${file}`);
  const attacks = table.actor(actor).items.filter(({ type }) => type === "weapon" || type === "weaponForm");
  expect(table.get(actor, "notes")).not.toBe("");
  expect(attacks).not.toEqual([]);
  for (const { uuid: source } of attacks.filter(({ type }) => type === "weapon"))
    for (const style of STYLES) {
      const card = await table.run("common.strike", { actor, source, targets: [npc(style)] });
      expect((await table.finish(card)).state).toBe("done");
    }
});

test.each(["gurps", "d6"])("a sleeper does not dodge a %s attack, and the odds say so", async (style) => {
  const { table, npc, arm, work } = arena();
  const [actor, sleeper] = [npc(style), npc("gurps")];
  await work("gurps", sleeper, [{ kind: "condition", condition: "asleep", seconds: 60 }]);
  const order = { actor, source: arm(actor, { damage: "1", style: "gurps" }) };
  const odds = (targets) => table.plan("common.strike", { ...order, targets }).plan.odds;
  expect(odds([sleeper])).toEqual(odds([]));
  table.faces = [4, 4, 4];
  const card = await table.run("common.strike", { ...order, targets: [sleeper] });
  expect([card.state, table.get(sleeper, "hp.value")]).toEqual(["done", 9]);
});

test.each([
  ["gurps", "13"],
  ["d6", "3D"],
  ["d20", "+3"],
])("a %s NPC's own Mind roll counts the magic on them", async (style, value) => {
  const { table, npc, work } = arena();
  const actor = npc(style);
  await work("gurps", actor, [{ kind: "bonus", bonus: "mind", amount: "3", seconds: 60 }]);
  expect(table.plan("common.roll", { actor, choices: { stat: "mind" } }).plan.rolls[0].value).toBe(value);
});
