import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { views } from "../../src/apps/weaver/views.ts";
import { setAt } from "../../src/rules/paths.ts";
import { priceOf, PROFILES } from "../../src/rules/weaver/price.ts";
import { BOLT, CARVED, empowerment, scene, skill, spell } from "./support.ts";

function sheetOf({ table, actor }, editing = false) {
  const view = views.actor(table.actor(actor), table.subject(actor), { world: table, editing });
  const sections = view.tabs.flatMap((tab) => tab.sections());
  const rows = sections.flatMap((section) => section.rows ?? []);
  return { view, sections, rows, words: table.words([view, sections]) };
}

const ledger = (table, sections) =>
  Object.fromEntries(
    sections.flatMap((section) => section.ledger ?? []).map(({ label, value }) => [table.say(label), value]),
  );

describe("the weaver's sheet", () => {
  it("adds up the points line by line", () => {
    const basic = (name, flat) => spell(name, { basic: true, base: { flat } });
    const items = [
      empowerment("Elementalism", 4),
      basic("Spark", 5),
      basic("Glow", 20),
      basic("Blaze", 100),
      spell("Lent", { state: "scroll" }),
    ];
    const wren = scene({ set: { "bought.ea": 1, "bought.er": 2, budget: 200 }, items });
    expect(ledger(wren.table, sheetOf(wren).sections)).toEqual({
      DX: 40,
      IQ: 40,
      HT: 20,
      "EA bought": 10,
      "ER bought": 6,
      "Weaving Talents": 5,
      "Aspects and sub-aspects": 24,
      Skills: 12,
      "Empowerment (Elementalism)": 16 + 3,
      // Glow is the one free spell: Blaze is too dear to be.
      "Spells (Elementalism)": 1 + 4,
      Total: 181,
      "Left of 200": 19,
    });
  });

  it("shows Will and Speed as effects leave them", () => {
    const wren = scene({ set: { "bonus.mind": 3, "bonus.initiative": 2 } });
    expect(ledger(wren.table, [{ ledger: sheetOf(wren).view.vitals }])).toMatchObject({
      Will: 15,
      Speed: 6.5,
    });
  });

  it("flags each broken limit with its reason", () => {
    const items = [
      { type: "discipline", name: "Shamanism", system: { talent: 3 } },
      spell("Vast", { base: { flat: 100 }, talent: 2 }),
      spell("Stray", { state: "temporary" }),
    ];
    const { words } = sheetOf(scene({ set: { "bought.er": 4 }, items }));
    for (const reason of [
      "EA 12 allows 3",
      "over the cap of 2",
      "Empowerment (Elementalism) 8",
      "Talent (Elementalism) 2",
      "the budget is 150",
      "No preparation slot",
    ])
      expect(words).toContain(reason);
  });

  it.each([false, true])("starts only procedures that can be planned (editing: %s)", async (editing) => {
    const held = ["known", "scroll", "book", "design"].map((state) =>
      spell(state, { ...BOLT, state, quirks: [{ kind: "skill", shown: true }] }),
    );
    const wren = scene({
      items: [...held, spell("Rune", CARVED), skill("Cooking", 1), empowerment("Elementalism", 2)],
    });
    const { table, actor, run, dice } = wren;
    table.set(table.find(actor, "Energy"), "specialities", [{ name: "Heat", points: 12 }]);
    dice(10);
    await run("carve");
    const { view, sections, rows } = sheetOf(wren, editing);
    const holders = [...sections, ...rows];
    const deeds = [...view.vitals, ...holders, ...holders.flatMap(({ stats = [] }) => stats)]
      .flatMap(({ action, actions = [] }) => [action, ...actions])
      .filter((deed) => deed?.run);
    for (const { run: id, source, choices } of deeds)
      expect(table.plan(id, { actor, source, choices }).problems).toEqual([]);
    expect(new Set(deeds.map((deed) => deed.run)).size).toBe(12);
    expect(views.console(table.actor(actor), table)).toMatchObject([
      { name: "Rune", actions: [{ run: "weaver.trigger" }] },
    ]);
    expect(rows.find(({ name }) => name === "Heat").stats[1].value).toBe(15);
  });

  it("says how to fill every list of a new weaver", () => {
    const { table } = scene();
    const { sections } = sheetOf({ table, actor: table.add({ type: "weaver" }) });
    const lists = sections.filter(({ rows }) => rows);
    expect(lists.map(({ empty }) => !!empty)).toEqual(Array(8).fill(true));
  });

  it("keeps a quirk off the sheet until it shows", () => {
    expect(sheetOf(scene({ items: [spell("Flawed", { quirks: [{ kind: "skill" }] })] })).words).not.toMatch(
      /quirk/i,
    );
  });
});

describe("the forge", () => {
  const CATALOGUE = [
    { type: "discipline", name: "Shamanism", system: { profile: "shamanism" } },
    { type: "discipline", name: "Elementalism" },
    { type: "aspect", name: "Energy", system: { discipline: "Elementalism", subAspects: ["Heat"] } },
    { type: "advantage", name: "Burn", system: { perLevel: 5, innateAttack: true, damageType: "burning" } },
    { type: "modifier", name: "Explosion", system: { percent: 25, levelled: true } },
    { type: "modifier", name: "Reduced Fatigue Cost", system: { percent: 20 } },
  ];

  function bench() {
    const { table, actor } = scene();
    const shelf = table.actor(table.add({ type: "npc" }, { items: CATALOGUE })).items;
    table.catalogue = (kind) => shelf.filter((item) => kind.is(item));
    const uuid = table.give(actor, { type: "spell" });
    const view = () =>
      views.item(table.actor(actor).items.at(-1), table.actor(actor), { world: table, editing: true });
    const apply = ({ values }) =>
      Object.entries(values).forEach(([path, value]) => setAt(table.source(uuid), path, value));
    const pick = (name) =>
      apply(
        view()
          .sections.flatMap(({ picker }) => picker?.entries ?? [])
          .find((entry) => entry.name === name).action,
      );
    const drop = (name) => apply(view().drop(shelf.find((item) => item.name === name)));
    return { table, uuid, view, apply, pick, drop };
  }

  it("builds a working attack from picks, and prices it step by step", () => {
    const { table, uuid, view, apply, pick, drop } = bench();
    expect(table.words(view().aside)).toContain("needs a base advantage");
    for (const name of ["Energy", "Energy (Heat)", "Burn", "Explosion"]) pick(name);
    drop("Explosion");
    for (let level = 1; level < 3; level++)
      apply(view().sections.find(({ actions }) => actions?.length).actions[1]);

    expect(table.source(uuid).system).toMatchObject({
      aspects: [{ subAspect: "Heat" }],
      delivery: { kind: "attack" },
      effects: [{ amount: "3d" }],
    });
    expect(view().aside[1].problems).toEqual([]);
    expect(ledger(table, view().aside)).toMatchObject({
      Burn: 15,
      "Explosion 2": "+50%",
      "Subtotal at −8%": 14,
      "Costs 1 ER": "−10%",
      "Radically Unstable 1": "−10%",
      "Full price at −28%": 11,
      "Price paid (a fifth)": 3,
      "To know it": 4,
      "To prepare it": 11,
      "To prepare it desperately": 4,
    });
    expect(view().aside[1].ledger.filter(({ locked }) => locked)).toHaveLength(10);
  });

  it("follows the discipline's profile, and flags Reduced Fatigue Cost", () => {
    const { table, view, pick, drop } = bench();
    pick("Burn");
    drop("Shamanism");
    pick("Reduced Fatigue Cost");
    expect(table.words(view())).toMatch(/Costs 1 HP[^]*No spell may take/);
  });

  it("never prices a spell under a fifth of its base, or at a fraction", async () => {
    const priced = fc.record({
      profile: fc.constantFrom(...PROFILES),
      base: fc.record({ flat: fc.integer({ min: 1, max: 500 }), perLevel: fc.nat(50), levels: fc.nat(20) }),
      modifiers: fc.array(
        fc.record({ percent: fc.integer({ min: -80, max: 300 }), levels: fc.integer({ min: 1, max: 4 }) }),
      ),
    });
    const property = fc.property(priced, fc.constantFrom("base", "subtotal"), (design, basis) => {
      const { base, subtotal, full, paid } = priceOf(design, basis);
      expect([Number.isInteger(full), 5 * full >= base, full <= subtotal, paid >= 1]).not.toContain(false);
    });
    await fc.assert(property, { seed: 5 });
  });
});
