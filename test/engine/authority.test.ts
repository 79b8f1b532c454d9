import { describe, expect, test } from "vitest";
import { arena } from "./support.ts";

/** Ann's caster throws 160 Vis of spikes, for 8 damage. Bob's NPC and the GM's are there to be hit. */
function party() {
  const scene = arena();
  const { table, npc } = scene;
  const toren = table.add("casters/toren", { owner: "ann" });
  const [bob, foe] = [npc("d20", {}, "bob"), npc("d20")];
  function spike(target, more = {}) {
    table.faces = Array(8).fill(1);
    const source = table.find(toren, "Substance Spike");
    return table.run("caster.attack", {
      actor: toren,
      source,
      targets: [target],
      choices: { vis: 160 },
      ...more,
    });
  }
  /** The card's author rewrites it. */
  function edit({ id }, change) {
    const posted = table.cards.get(id);
    change(posted.card);
    posted.sealed = false;
  }
  return { ...scene, toren, bob, foe, spike, edit, vis: () => table.get(toren, "vis.value") };
}

describe("who may do what", () => {
  test("only an owner acts for a character", async () => {
    const { spike, foe, vis } = party();
    expect((await spike(foe, { as: "bob" })).refused).toContain("owner or the GM");
    expect(vis()).toBe(350);
  });

  test("harm waits for its victim's owner, whatever the author or a bystander sends", async () => {
    const { table, spike, bob, hp, vis } = party();
    const card = await spike(bob);
    for (const as of ["ann", "cy"]) {
      expect((await table.answer(card, "apply", { as })).refused).toContain("owner or the GM");
      await table.step(card, { do: "settle" }, as);
    }
    expect([vis(), hp(bob)]).toEqual([190, 10]);
    await table.answer(card, "apply");
    expect([vis(), hp(bob)]).toEqual([190, 2]);
  });

  test("a world may opt in to harm landing at once", async () => {
    const { table, spike, foe, hp } = party();
    table.settings.applyAtOnce = true;
    await table.step(await spike(foe), { do: "settle" }, "ann");
    expect(hp(foe)).toBe(2);
  });

  test("skipping, amending and undoing harm to others are the GM's", async () => {
    const { table, spike, bob, hp } = party();
    const card = await spike(bob);
    expect((await table.answer(card, "skip", { as: "bob" })).refused).toContain("Only the GM");
    expect((await table.step(card, { do: "amend", dials: { hit: 9 } }, "ann")).refused).toContain(
      "Only the GM",
    );
    await table.answer(card, "apply");
    expect((await table.undo(card, "bob")).refused).toContain("owner or the GM");
    expect((await table.step(card, { do: "undo", force: true }, "ann")).refused).toContain(
      "the GM must undo",
    );
    expect(hp(bob)).toBe(2);
  });

  test("skipping one target's harm does not apply another's", async () => {
    const { table, npc, hp } = arena();
    const actor = table.add("weavers/ilsabet", { owner: "ann" });
    const targets = [npc("d20"), npc("d20"), npc("d20")];
    const source = table.give(actor, "weaver-spells/fireball", {
      delivery: { kind: "direct", area: 2 },
      effects: [{ kind: "damage", amount: "3" }],
    });
    table.faces = [2, 2, 2];
    const card = await table.run("weaver.cast", { actor, source, targets });
    for (const spared of targets.slice(0, 2)) await table.answer(card, "skip", { actor: spared });
    await table.answer(card, "apply");
    expect(targets.map(hp)).toEqual([10, 10, 7]);
  });

  test("a blind card takes its price, and holds all else for the GM", async () => {
    const { table, toren, spike, hp, vis } = party();
    const card = await spike(toren, { blind: true, overrule: true });
    await table.step(card, { do: "settle" }, "ann");
    expect((await table.undo(card, "ann")).refused).toBeDefined();
    expect([vis(), hp(toren)]).toEqual([190, 44]);
    await table.finish(card);
    expect(hp(toren)).toBe(36);
  });

  test("a blind purchase lands at once, so a second one buys the next pip", async () => {
    const { table } = arena();
    const actor = table.add("witches/sira", { owner: "ann", set: { "cp.value": 99 } });
    const before = table.get(actor, "forceSkills.alter");
    for (let bought = 0; bought < 2; bought++)
      await table.run("witch.advance", { actor, choices: { skill: "alter" }, blind: true });
    expect(table.get(actor, "forceSkills.alter")).toBe(before + 2);
  });

  test("dice sent for somebody else, or that no dice could show, are thrown afresh", async () => {
    const { table, npc, arm, hp } = arena();
    const [actor, foe] = [npc("gurps", {}, "ann"), npc("gurps", {}, "bob")];
    table.faces = [3, 3, 3, 6, 6, 6];
    const source = arm(actor, { damage: "2", damageType: "crushing", style: "gurps" });
    const card = await table.run("common.strike", { actor, source, targets: [foe] });
    const rolled = {
      "dodge|3d6": { faces: [[0, 0, 0]], bonus: 0 },
      "attack|3d6": { faces: [[6, 6, 6]], bonus: 0 },
    };
    await table.step(card, { do: "answer", answers: [{ key: "dodge", option: "dodge" }], rolled }, "bob");
    expect(hp(foe)).toBe(8);
  });
});

describe("a card edited by its author", () => {
  test("cannot consent for its victim", async () => {
    const { table, spike, foe, edit, hp } = party();
    const card = await spike(foe);
    edit(card, ({ facts }) => (facts.answers[`apply:${foe}`] = { option: "apply" }));
    expect((await table.step(card, { do: "settle" }, "ann")).state).toBe("waiting");
    expect(hp(foe)).toBe(10);
  });

  test("cannot speak for another's character, or have an undo pay out of one", async () => {
    const { table, spike, foe, bob, edit } = party();
    const forgeries = [(card) => (card.actor = bob), ({ ledger }) => (ledger[0].change.doc = foe)];
    for (const forge of forgeries) {
      const card = await spike(foe);
      edit(card, forge);
      const before = table.snapshot();
      for (const as of ["ann", "gm"]) expect((await table.undo(card, as)).refused).toContain("was edited");
      expect(table.snapshot()).toEqual(before);
    }
  });
});

describe("when things go missing", () => {
  test("any answer closes a card whose target has been deleted", async () => {
    const { table, spike, foe } = party();
    const card = await spike(foe);
    table.actors.delete(foe);
    expect((await table.answer(card, "apply")).state).toBe("done");
  });

  test("a cast whose card cannot be stored costs nothing", async () => {
    const { table, spike, foe } = party();
    const before = table.snapshot();
    table.loses = (doc) => doc === "card";
    expect((await spike(foe)).refused).toBe("The card could not be saved.");
    expect(table.snapshot()).toEqual(before);
  });

  test("a card from an older version can only be undone", async () => {
    const { table, spike, foe, edit, vis } = party();
    const card = await spike(foe);
    edit(card, (stored) => (stored.version = 0));
    expect((await table.step(card, { do: "settle" })).refused).toContain("older version");
    await table.undo(card);
    expect(vis()).toBe(350);
  });
});
