import { describe, expect, test } from "vitest";
import { takeStep } from "../../src/casting/engine/step.ts";
import { procedureOf } from "../../src/rules/procedures.ts";
import { arena } from "./support.ts";

const force = { do: "undo", force: true };
const BLESSING = [{ kind: "bonus", bonus: "rolls", amount: "2", seconds: 600 }];

describe("undoing out of order", () => {
  test("does not revive an effect whose own card has been undone", async () => {
    const { table, npc, work } = arena();
    const foe = npc("d20");
    const [first, second] = [await work("gurps", foe, BLESSING), await work("gurps", foe, BLESSING)];
    await table.step(first, force);
    expect(table.actor(foe).effects).toHaveLength(1);
    await table.undo(second);
    expect(table.actor(foe).effects).toEqual([]);
  });

  test("asks first where a later card has replaced the effect, and so never stacks a spell", async () => {
    const { table, npc, work } = arena();
    const foe = npc("d20");
    const cards = [];
    for (let cast = 0; cast < 3; cast++) cards.push(await work("gurps", foe, BLESSING));
    expect(await table.undo(cards[1])).toMatchObject({ forceable: true });
    for (const card of cards.toReversed()) {
      expect(table.actor(foe).effects).toHaveLength(1);
      await table.undo(card);
    }
    expect(table.actor(foe).effects).toEqual([]);
  });

  test("does not revive a knockout that the GM has amended away", async () => {
    const { table, npc, hit, work, statuses } = arena();
    const foe = npc("d20");
    const blow = await hit(foe, 10);
    const cure = await work("gurps", foe, [{ kind: "heal", amount: "1" }]);
    const { key } = blow.dials.find(({ look }) => look === "damage");
    await table.step(blow, { do: "amend", dials: { [key]: 2 }, force: true });
    await table.undo(cure);
    expect(statuses(foe)).toEqual([]);
  });
});

describe("a card answered late", () => {
  const knockOut = (table, actor) =>
    table.source(actor).effects.push({ _id: "out", name: "Out", statuses: ["unconscious"] });

  test("rolls nothing for a defender who has been knocked out since", async () => {
    const { table, npc, arm, hit } = arena();
    const [actor, toren] = [npc("gurps"), table.add("casters/toren")];
    const sira = table.add("witches/sira");
    const attacks = {
      dodge(target) {
        table.faces = [3, 3, 3];
        const source = arm(actor, { damage: "2", style: "gurps" });
        return table.run("common.strike", { actor, source, targets: [target] });
      },
      save: (target) =>
        table.run("caster.attack", {
          actor: toren,
          source: table.give(toren, table.source(table.find(toren, "Substance Spike")), {
            unavoidable: false,
          }),
          targets: [target],
        }),
      resist(target) {
        table.faces = Array(12).fill(5);
        const source = table.find(sira, "Hex of Faltering");
        return table.run("witch.cast", { actor: sira, source, targets: [target] });
      },
      counter: (target) => hit(target, 3, { type: "burning" }),
    };
    for (const [option, attack] of Object.entries(attacks)) {
      const target = option === "counter" ? sira : npc("d20");
      const card = await attack(target);
      knockOut(table, target);
      const { card: answered } = await table.answer(card, option);
      const thrown = Object.keys(answered.facts.throws);
      expect(thrown.filter((key) => key.split("/").at(-1).startsWith(option))).toEqual([]);
    }
  });

  test("wounds its victim as she is by then", async () => {
    const { table, hit, wounds, statuses } = arena();
    const sira = table.add("witches/sira");
    const card = await hit(sira, 10, { style: "d6", type: "burning" });
    table.set(sira, "wounds.value", 2);
    table.faces = Array(9).fill(2);
    await table.answer(card, "pass");
    expect([wounds(sira), statuses(sira)]).toEqual([3, ["unconscious"]]);
  });

  test("is not spoilt by its author while the GM is away", async () => {
    const { table, npc, arm, hp } = arena();
    const [actor, foe] = [npc("d20", {}, "ann"), npc("d20")];
    table.faces = [19];
    const source = arm(actor, { damage: "2", style: "d20" });
    const { id } = await table.finish(await table.run("common.strike", { actor, source, targets: [foe] }));
    const alone = [table.client("ann"), procedureOf("common.strike"), table.cards.get(id), "ann"];
    expect((await takeStep(...alone, { do: "settle" })).refused.map(table.say)).toEqual([
      "This needs a GM to be online.",
    ]);
    await table.undo({ id });
    expect(hp(foe)).toBe(10);
  });
});

describe("a program's mistakes", () => {
  test("a target listed twice is struck once", async () => {
    const { table, npc, hp } = arena();
    const [actor, foe] = [table.add("weavers/ilsabet"), npc("d20")];
    const source = table.give(actor, "weaver-spells/fireball", {
      delivery: { kind: "direct", area: 2 },
      effects: [{ kind: "damage", amount: "3" }],
    });
    table.faces = [2, 2, 2];
    await table.run("weaver.cast", { actor, source, targets: [foe, foe] });
    expect(hp(foe)).toBe(7);
  });

  test("an amendment that fits no dial is refused", async () => {
    const { table, npc, hit, hp } = arena();
    const foe = npc("d20");
    const card = await hit(foe, 3);
    const { key } = card.dials.find(({ look }) => look === "damage");
    const amend = async (dials) => (await table.step(card, { do: "amend", dials })).refused;
    expect(await amend({ damge: 1 })).toContain("“damge”");
    expect(await amend({ [key]: -4 })).toContain("from 0 to");
    expect(hp(foe)).toBe(7);
  });
});

test("a cast that the GM allows does not tell players what its caster had left", async () => {
  const { table } = arena();
  const actor = table.add("casters/toren", { set: { "vis.value": 7 } });
  const source = table.find(actor, "Substance Spike");
  const { lines, words } = await table.run("caster.attack", { actor, source, overrule: true });
  expect(words).toContain("there is 7");
  table.viewer = "ann";
  expect(table.words(lines)).toContain("there is ?");
});
