import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { priceOf } from "../../src/rules/weaver/price.ts";
import { parseCost } from "../../src/sharing/gcs/cost.ts";
import { importOver } from "../../src/sharing/index.ts";
import { open, SEEDED } from "./support.ts";

const library = (rows, fileName = "traits.adq", version = 5) => open({ version, rows }, { fileName });
const mod = (cost_adj, more = {}) => ({ name: "Modifier", cost_adj, ...more });
const named = (pairs) => Object.entries(pairs).map(([name, cost_adj]) => ({ name, cost_adj }));
const levelled = { can_level: true, points_per_level: 10, levels: 2, base_points: 10 };

describe("GCS's own price", () => {
  test.each([
    ["whole percentages", { base_points: 50, modifiers: [mod("10%")] }, 55],
    ["the floor of -80%", { base_points: 50, modifiers: [mod("-60%"), mod("-60%")] }, 10],
    ["a disabled modifier", { base_points: 50, modifiers: [mod("10%", { disabled: true })] }, 50],
    ["levels of a modifier", { base_points: 10, modifiers: [{ children: [mod("50%", { levels: 3 })] }] }, 25],
    ["the trait's levels", { ...levelled, modifiers: [mod("10%", { use_level_from_trait: true })] }, 36],
    ["part of the cost", { ...levelled, modifiers: [mod("-30%", { affects: "levels_only" })] }, 24],
    ["flat modifiers", { ...levelled, modifiers: [mod("5"), mod("2", { affects: "levels_only" })] }, 39],
    ["multipliers", { base_points: 30, modifiers: [mod("x1/3"), mod("x50%")] }, 5],
    ["self-control", { base_points: -5, cr: 9 }, -7],
    ["rounding down", { base_points: 5, frequency: 6, round_down: true }, 2],
    ["a disabled trait", { base_points: 5, disabled: true }, 0],
    ["a false saved price", { base_points: 5, calc: { points: 99 } }, 5],
    [
      "a container's modifier",
      { modifiers: [mod("-10%")], children: [{ name: "Inner", base_points: 20 }] },
      18,
    ],
  ])("%s", async (_, trait, points) => {
    const { entries, problems } = await library([{ name: "Trait", ...trait }]);
    expect(problems).toEqual([]);
    expect(entries.map((entry) => entry.points)).toEqual([points]);
  });

  test("older files, and sheets that multiply", async () => {
    const modifiers = [{ cost: 50 }, { cost: -50 }, { cost: 2, cost_type: "multiplier" }];
    const advantages = [{ type: "advantage", name: "Old", points_per_level: 10, levels: "2", modifiers }];
    expect((await open({ version: 2, advantages })).entries[0].points).toBe(40);
    const settings = { use_multiplicative_modifiers: true };
    expect((await open({ version: 2, advantages, settings })).entries[0].points).toBe(30);
  });

  test("any cost is read as it was written, or refused", async () => {
    await fc.assert(
      fc.property(
        fc.integer({ min: -999, max: 999 }),
        fc.string({ unit: fc.constantFrom(..."x%/.-+ 019".split("")) }),
        (amount, junk) => {
          expect(parseCost(`${amount}%`)).toEqual({ kind: "percent", amount });
          expect(parseCost(`x${amount}/4`)).toEqual({ kind: "multiplier", amount: amount / 4 });
          expect(Number.isFinite(parseCost(junk)?.amount ?? 0)).toBe(true);
        },
      ),
      SEEDED,
    );
  });
});

describe("traits become spells", () => {
  const STANDARD = {
    "Requires Skill-Roll (Energy)": "-10%",
    Magical: "-10%",
    "Requires Gestures": "-10%",
    "Requires Magic Words": "-10%",
    Transcribable: "5%",
    "Attracts Threats": "-5%",
    Corrupting: "-10%",
    Backlash: "-8%",
    "Costs ER": "-25%",
    "ER only": "-5%",
    "Radically Unstable": "-30%",
  };
  const attack = { name: "Innate Attack (Burn)", can_level: true, points_per_level: 5, levels: 10 };

  test("mandatory modifiers are not counted twice", async () => {
    const own = { Explosion: "100%" };
    const { entries, notes } = await library([
      { ...attack, modifiers: named({ ...own, ...STANDARD }) },
      { ...attack, modifiers: named(own) },
    ]);
    expect(entries.map(({ points }) => points)).toEqual([41, 100]);
    expect(priceOf(entries[0].system)).toEqual(priceOf(entries[1].system));
    expect(entries[0].system).toMatchObject({
      aspects: [{ name: "Energy" }],
      modifiers: [{ name: "Explosion" }],
      effects: [{ amount: "10d", damageType: "burning" }],
    });
    expect(notes).toEqual([
      expect.stringMatching(/^rows.0 .*Counted once/),
      expect.stringMatching(/^rows.1 .*names no Aspect/),
    ]);
  });

  test("an attack does what its modifiers say, and keeps their notes and its container's name", async () => {
    const modifiers = [
      { name: "Area Effect", cost_adj: "50%", levels: 2 },
      { name: "Limited Use", local_notes: "Twice a day", cost_adj: "-30%" },
    ];
    const { entries } = await library([{ name: "Firestorm", children: [{ ...attack, modifiers }] }]);
    expect(entries[0].system).toMatchObject({
      delivery: { area: 4 },
      description: "<p>Firestorm</p><p>Limited Use (Twice a day)</p>",
    });
  });

  test("a carving is known by its modifiers, and keeps a second Nuisance Effect", async () => {
    const modifiers = named({
      "Preparation Required": "-80%",
      Delay: "100%",
      "Nuisance Effect (Glows)": "-10%",
      "Nuisance Effect": "-5%",
    });
    const [{ system }] = (await library([{ ...attack, modifiers }])).entries;
    expect(system).toMatchObject({
      profile: "carving",
      discipline: "Essence Carving",
      modifiers: [{ percent: -10 }],
    });
  });

  test("what a spell cannot hold is restated and listed", async () => {
    const modifiers = [
      mod("-30%", { affects: "levels_only" }),
      ...named({ Wide: "x2", "Reduced Fatigue Cost": "20%" }),
    ];
    const { entries, notes } = await library([
      { name: "Sight (@Thing@)", replacements: { Thing: "Gold" }, tags: ["Sense"], ...levelled, modifiers },
      {
        name: "Greed",
        base_points: -15,
        local_notes: "<script>x</script>",
        features: [{ type: "reaction_bonus" }],
      },
    ]);
    expect(entries).toMatchObject([
      {
        name: "Sight (Gold)",
        system: { base: { flat: 20, perLevel: 20, levels: 2 }, modifiers: [{ percent: -20 }] },
      },
      { type: "gurpsTrait", system: { points: -15, description: "<p>&lt;script&gt;x&lt;/script&gt;</p>" } },
    ]);
    expect(notes.join("\n")).toMatch(
      /Reduced Fatigue[^]*base cost: Wide[^]*as −20%[^]*reaction_bonus[^]*Kept as a trait/,
    );
  });
});

test("modifiers join the catalogue, from a file or pasted", async () => {
  const rows = [mod("50%", { levels: 1 }), mod("x2")];
  for (const fileName of ["modifiers.adm", ""]) {
    const { entries, notes } = await library(rows, fileName);
    expect(entries).toMatchObject([{ type: "modifier", system: { percent: 50, levelled: true } }]);
    expect(notes).toEqual([expect.stringMatching(/^rows.1 .*Not carried over/)]);
  }
});

test("modifiers of one name are told apart by their notes, so that the forge offers each", async () => {
  const rows = [mod("-10%", { local_notes: "1 hour" }), mod("-5%", { local_notes: "1 day" })];
  const { entries } = await library([...rows, mod("5%", { name: "Alone", local_notes: "Why" })], "a.adm");
  expect(entries.map(({ name }) => name)).toEqual(["Modifier (1 hour)", "Modifier (1 day)", "Alone"]);
});

test.each([
  [[], "a.adq", 6, /^version: This GCS file is version 6/],
  [[], "a.adq", 1, /too old/],
  [[{ name: "A", modifiers: [mod("lots")] }], "a.adq", 5, /^rows.0.modifiers.0.cost_adj: “lots”/],
  [[{ children: [{ base_points: [] }] }], "a.adq", 5, /^rows.0.children.0.base_points: Expected/],
  [[{ description: "Rope" }], "a.eqp", 5, /not a GCS library of traits/],
])("a bad library is refused at its path: %j %s %i", async (rows, fileName, version, message) => {
  expect((await library(rows, fileName, version)).problems).toEqual([expect.stringMatching(message)]);
});

describe("a character", () => {
  const attribute = (attr_id, value, more = {}) => ({ attr_id, calc: { value, ...more } });
  const bonus = (type, more) => [{ type, amount: 1, per_level: true, ...more }];
  const rated = (name, points_per_level, levels, more) => ({
    name,
    can_level: true,
    points_per_level,
    levels,
    ...more,
  });
  const character = (iq = 12, levels = 2) => ({
    version: 5,
    profile: { name: "Oriel", portrait: "AAAA" },
    total_points: 175,
    attributes: [
      attribute("dx", 11),
      attribute("iq", iq),
      attribute("hp", 12, { current: 7 }),
      attribute("basic_speed", 5.75),
      attribute("sanity", 9, { points: 4 }),
    ],
    traits: [
      rated("Increased Dexterity", 20, 1, { features: bonus("attribute_bonus", { attribute: "dx" }) }),
      rated("Weaving Talent (Elementalism)", 5, 2, {
        features: bonus("skill_bonus", { name: { qualifier: "thaumatology" } }),
      }),
      {
        name: "Elementalism",
        container_type: "alternative_abilities",
        children: [
          rated("Weaving Empowerment", 2, 5, { base_points: 4 }),
          rated("Burning Attack", 5, levels, { tags: ["Heat"] }),
        ],
      },
    ],
    skills: [
      { name: "Thaumatology", difficulty: "iq/vh", points: 4, calc: { level: iq + 1 } },
      { name: "Stealth", difficulty: "dx/a", points: 1, calc: { level: 12 } },
      { name: "Energy", difficulty: "ea/vh", points: 4, calc: { level: 12 } },
      { name: "Energy", specialization: "Heat", difficulty: "ea/h", points: 2 },
      { name: "Feint", difficulty: "h", points: 2 },
    ],
    spells: [{ name: "Light" }],
    equipment: [{ description: "Rope", quantity: 2 }],
  });

  test("becomes a weaver, with nothing counted twice and nothing dropped in silence", async () => {
    const { actors, problems, notes } = await open(character());
    expect(problems).toEqual([]);
    expect(actors[0]).toMatchObject({
      name: "Oriel",
      type: "weaver",
      system: {
        attributes: { st: 10, dx: 11, iq: 12 },
        bought: { hp: 2, speed: 2 },
        hp: { value: 7 },
        er: { value: 11 },
        budget: 175,
      },
      items: [
        { type: "gurpsTrait", points: 20, system: { points: 0, perLevel: 0 } },
        { type: "discipline", name: "Elementalism", system: { talent: 2 } },
        { type: "empowerment", system: { discipline: "Elementalism", level: 5 } },
        { type: "spell", system: { aspects: [{ name: "Energy", subAspect: "Heat" }] } },
        {
          type: "aspect",
          name: "Energy",
          system: { points: 4, specialities: [{ name: "Heat", points: 2 }] },
        },
        { name: "Thaumatology", system: { points: 4, bonus: 0 } },
        { name: "Stealth", system: { attribute: "dx", bonus: 2 } },
        { type: "gear", system: { quantity: 2 } },
      ],
    });
    for (const lost of ["Light", "Feint", "sanity", "portrait"]) expect(notes.join()).toContain(lost);
  });

  test("is told of rolls and bonuses that a weaver has no place for", async () => {
    const features = bonus("attribute_bonus", { attribute: "basic_move" });
    const traits = [{ name: "Restless", base_points: -5, cr: 9, frequency: 6, features }];
    const { notes } = await open({ ...character(), traits });
    expect(notes.join()).toMatch(/basic_move.*self-control roll, 9.*appearance, 6/);
  });

  test("imported again, keeps its portrait, its pools and what was added or set in Foundry", async () => {
    const [first] = (await open(character())).actors;
    const lantern = { name: "Lantern", type: "gear", system: {} };
    const existing = { ...first, img: "oriel.png", items: [...first.items, lantern] };
    const [next] = (await open(character(13, 3))).actors;

    const { update, fields, rows, kept } = importOver(existing, next);
    expect(Object.keys(update)).toEqual(["name", "system"]);
    expect(Object.keys(update.system)).toEqual(["attributes"]);
    expect(next.carries).not.toContain("bought.ea");
    expect(fields).toEqual(["attributes"]);
    expect(kept).toEqual([lantern]);
    expect(rows.filter(({ status }) => status !== "same")).toMatchObject([
      { entry: { system: { effects: [{ amount: "3d" }] } }, fields: ["base", "effects"] },
    ]);
  });
});
