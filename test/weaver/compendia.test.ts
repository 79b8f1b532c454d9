import { uniq } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { parseAmount } from "../../src/rules/dice/amount.ts";
import { lasts } from "../../src/rules/effects/effect.ts";
import { MINUTE } from "../../src/rules/units.ts";
import {
  budgetProblems,
  pointLines,
  reserveProblems,
  schoolsOf,
  spellProblems,
  talentCapProblems,
} from "../../src/rules/weaver/build.ts";
import { Training } from "../../src/rules/weaver/levels.ts";
import { priceOf } from "../../src/rules/weaver/price.ts";
import { MemoryTable } from "../support/memory-table.ts";
import { fromPack, packFiles } from "../support/memory-world.ts";

const documentsOf = (pack) => packFiles(pack).map((file) => fromPack(`${pack}/${file}`));
const CATALOGUE = Object.groupBy(documentsOf("weaving"), ({ type }) => type);
const SPELLS = documentsOf("weaver-spells");
const listed = (type, name) => CATALOGUE[type].find((entry) => entry.name === name)?.system;
const named = (documents) => documents.map((document) => [document.name, document]);

describe("the catalogue", () => {
  test("has every discipline and Aspect, and plenty for the forge", () => {
    expect(CATALOGUE.discipline).toHaveLength(5);
    expect(CATALOGUE.aspect).toHaveLength(14);
    expect(CATALOGUE.advantage.length).toBeGreaterThanOrEqual(30);
    expect(CATALOGUE.modifier.length).toBeGreaterThanOrEqual(40);
    expect(SPELLS).toHaveLength(70);
  });

  test.each(named(CATALOGUE.aspect))("%s has five spells, from basic to formidable", (aspect) => {
    const ladder = SPELLS.filter(({ system }) => system.aspects[0].name === aspect)
      .map(({ system }) => ({ basic: system.basic, full: priceOf(system).full }))
      .toSorted((one, other) => one.full - other.full);
    expect(ladder.map(({ basic }) => basic)).toEqual([true, false, false, false, false]);
    expect(uniq(ladder.map(({ full }) => full))).toHaveLength(5);
    expect(ladder[0].full).toBeLessThanOrEqual(3);
    expect(ladder[4].full).toBeGreaterThanOrEqual(24);
  });
});

describe.each(named(SPELLS))("%s", (_name, { system }) => {
  const { base, modifiers, delivery, effects } = system;
  const advantage = listed("advantage", base.name);
  const modifier = (start) => modifiers.find(({ name }) => name.startsWith(start));
  /** The multiplier in a modifier's name, such as (2), (×3) or (1/5). */
  function factor(start) {
    const [, over = 1, under = 1] = /(\d+)(?:\/(\d+))?/.exec(modifier(start)?.name ?? "") ?? [];
    return over / under;
  }

  test("agrees with the catalogue", () => {
    expect(advantage).toMatchObject({ flat: base.flat, perLevel: base.perLevel });
    for (const { name, percent, levels } of modifiers)
      expect(listed("modifier", name)).toMatchObject({ percent, ...(levels > 1 && { levelled: true }) });
    expect(listed("discipline", system.discipline).profile).toBe(system.profile);
    for (const { name, discipline, subAspect } of system.aspects)
      expect(listed("aspect", name)).toMatchObject({
        discipline,
        subAspects: expect.arrayContaining([subAspect]),
      });
    expect(SPELLS.map(({ name }) => name)).toEqual(expect.arrayContaining(system.steppingStones));
  });

  test("does no more than it pays for", () => {
    const ignoresArmour = modifier("Malediction");
    const damage = effects.filter(({ kind }) => kind === "damage");
    const bought = {
      amount: `${base.levels}d`,
      damageType: advantage.damageType,
      divisor: ignoresArmour ? 0 : factor("Armour Divisor"),
    };
    expect(damage).toMatchObject(advantage.innateAttack && !modifier("No Wounding") ? [bought] : []);

    const attacks = advantage.innateAttack || /Binding|Leech/.test(base.name);
    const resisted = ignoresArmour || /Affliction|Mind (Control|Reading)|Neutralize|Terror/.test(base.name);
    expect(delivery.kind).toBe(resisted ? "resisted" : attacks ? "attack" : "direct");

    // Obscure covers 2 yards by itself, and Affects Others gathers those within arm's reach.
    const doublings = (modifier("Area Effect")?.levels ?? 0) + Number(base.name === "Obscure");
    const unbought = modifier("Explosion") ? 2 : Number(modifier("Affects Others")?.levels > 1);
    expect(delivery.area).toBe(doublings ? 2 ** doublings : unbought);

    const carved = system.profile === "carving";
    const farthest = carved || modifier("Melee") ? 0 : 100 * factor("Reduced Range");
    expect(delivery.range ?? 0).toBeLessThanOrEqual(farthest);

    const longest = MINUTE * factor("Extended Duration") * factor("Reduced Duration");
    for (const { seconds } of effects.filter(lasts)) {
      expect(seconds).toBeLessThanOrEqual(longest);
      // Nobody keeps a carving going, so what it leaves must run out by itself.
      expect(seconds).toBeGreaterThanOrEqual(Number(carved));
    }
  });
});

describe("casting every starter spell", () => {
  /** Every die shows this: the master always succeeds, and the frail never dodge or resist. */
  const FACE = 4;
  const rolled = ({ amount }) => parseAmount(amount).count * FACE + parseAmount(amount).add;

  const MASTER = {
    type: "weaver",
    system: {
      attributes: { st: 40, dx: 14, iq: 20, ht: 20 },
      bought: { ea: 10 },
      hp: { value: 40 },
      er: { value: 20 },
    },
    items: [
      ...CATALOGUE.gurpsSkill,
      ...CATALOGUE.aspect.map((item) => ({ ...item, system: { ...item.system, points: 1 } })),
      ...CATALOGUE.empowerment.map((item) => ({ ...item, system: { ...item.system, level: 30 } })),
    ],
  };
  const TARGETS = {
    gurps: {
      type: "weaver",
      system: {
        attributes: { st: 200 },
        bought: { ea: 20, fp: 30 },
        hp: { value: 150 },
        fp: { value: 20 },
        er: { value: 15 },
        residue: { value: 20 },
      },
    },
    d6: { type: "npc", system: { style: "d6", wounds: { value: 1 } } },
    d20: { type: "npc", system: { style: "d20", hp: { value: 150, max: 200 } } },
  };

  /** A light blow only stuns a D6 target. */
  const health = ({ pools: { hp, fp, wounds }, stuns }) =>
    wounds ? -wounds.value - stuns.length : hp.value + (fp?.value ?? 0);

  /** How to see each kind of effect, given its subject before and after, and the card. */
  const SHOWS = {
    damage(effect, { before, after, card }) {
      expect(card.words).toContain(`faces ${rolled(effect)} `);
      expect(health(after)).toBeLessThan(health(before));
    },
    heal: (effect, { before, after }) =>
      expect(health(after) - health(before)).toBe(after.pools.wounds ? 1 : rolled(effect)),
    restore: (effect, seen) => expectMoved(effect, seen, rolled(effect)),
    drain: (effect, seen) => expectMoved(effect, seen, -rolled(effect)),
    condition: ({ condition }, { after }) => expect(after.statuses).toContain(condition),
    cure({ condition }, { before, after }) {
      expect(before.statuses).toContain(condition);
      expect(after.statuses).not.toContain(condition);
    },
    bonus: (effect, { after, name }) =>
      expect(after.bonuses).toContainEqual({ to: effect.bonus, label: name, value: rolled(effect) }),
    prose: ({ text }, { card }) => expect(card.lines).toContainEqual(expect.objectContaining({ text })),
  };

  function expectMoved({ on, pool }, { before, after, card, cost }, amount) {
    if (!before.pools[pool]) return expect(card.words).toContain("has no");
    const moved = after.pools[pool].value - before.pools[pool].value;
    // A caster who takes nothing from the target gets back only what the spell cost.
    const refund = card.words.includes("no more than it cost");
    expect(moved).toBe(on === "target" ? amount : refund ? 0 : amount - cost);
  }

  const CASTS = SPELLS.flatMap((spell) => Object.keys(TARGETS).map((style) => [spell.name, style, spell]));

  test.each(CASTS)("%s on a %s target", async (name, style, spell) => {
    const { effects, profile } = spell.system;
    const table = new MemoryTable();
    table.faces = Array.from({ length: 200 }, () => FACE);
    const ailments = effects
      .filter(({ kind }) => kind === "cure")
      .map(({ condition }) => ({ _id: table.nextId(), name: condition, statuses: [condition] }));
    const actor = table.add(MASTER, { owner: "ann" });
    const target = table.add({ ...TARGETS[style], effects: ailments });
    const source = table.give(actor, spell);
    const start = table.snapshot();
    const subjects = () => ({ self: table.subject(actor), target: table.subject(target) });
    const before = subjects();

    const cards = [];
    async function play(procedure, order) {
      const card = await table.run(procedure, { actor, ...order });
      expect(card.refused).toBeUndefined();
      cards.unshift(await table.finish(card));
    }
    if (profile === "carving") {
      await play("weaver.cast", { source });
      expect(table.subject(target)).toEqual(before.target);
      const carving = table.actor(actor).items.find(({ type }) => type === "carving");
      await play("weaver.trigger", { source: carving.uuid, targets: [target] });
    } else await play("weaver.cast", { source, targets: [target] });

    const [card] = cards;
    const after = subjects();
    const cost = priceOf(spell.system).energy;
    expect(card.verdict.tone).toBe("success");
    expect(effects).not.toEqual([]);
    for (const effect of effects)
      SHOWS[effect.kind](effect, { before: before[effect.on], after: after[effect.on], card, cost, name });

    for (const played of cards) await table.undo(played);
    expect(table.snapshot()).toEqual(start);
  });
});

describe.each(packFiles("weavers"))("the ready-made %s", (file) => {
  const table = new MemoryTable();
  const uuid = table.add(`weavers/${file}`);
  const actor = table.actor(uuid);
  const training = new Training(actor);
  const schools = schoolsOf(actor, "base");

  test("breaks no limit", () => {
    const problems = [
      ...budgetProblems(actor, pointLines(actor, schools)),
      ...reserveProblems(actor, training.stats),
      ...schools.flatMap(({ name, instances, spells }) => [
        ...talentCapProblems(training.talent(name), training.stats),
        ...spells.flatMap(({ spell, price }) => spellProblems(training, instances, spell, price.full)),
      ]),
    ];
    expect(problems.map(table.say)).toEqual([]);
  });

  test("starts rested and equipped, with a free spell and a fair chance at each", () => {
    const { hp, fp, er } = table.subject(uuid).pools;
    for (const { value, max } of [hp, fp, er]) expect(value).toBe(max);
    expect(actor.items.map(({ type }) => type)).toEqual(expect.arrayContaining(["weapon", "armour"]));
    const spells = schools.flatMap((school) => school.spells);
    expect(spells.some(({ free }) => free)).toBe(true);
    for (const { spell } of spells)
      expect(training.casting(spell.system.aspects).level).toBeGreaterThanOrEqual(13);
  });
});
