import { expect } from "vitest";
import { MemoryTable } from "../support/memory-table.ts";

/** Three faces with this total. */
export const faces = (total) => [0, 1, 2].map((die) => Math.floor((total + die) / 3));

export const aspect = (name, discipline = "Elementalism", subAspect = "") => ({
  name,
  discipline,
  subAspect,
});

export const skill = (name, points, system = {}) => ({
  type: "gurpsSkill",
  name,
  system: { points, ...system },
});

export const trait = (rule, levels = 1) => ({ type: "gurpsTrait", name: rule, system: { rule, levels } });

export const empowerment = (discipline, level, independent = false) => ({
  type: "empowerment",
  name: `${discipline} ${level}`,
  system: { discipline, level, independent },
});

/** Unless changed: 2 ER, stable, full price 6. */
export const spell = (name, system = {}) => ({
  type: "spell",
  name,
  system: {
    discipline: "Elementalism",
    aspects: [aspect("Energy")],
    base: { name: "Power", flat: 20 },
    ...system,
  },
});

export const BOLT = {
  base: { name: "Innate Attack", perLevel: 5, levels: 4 },
  delivery: { kind: "attack", accuracy: 3, range: 100 },
  effects: [{ kind: "damage", amount: "4d", damageType: "burning" }],
};
export const SHAMANIC = {
  discipline: "Shamanism",
  profile: "shamanism",
  aspects: [aspect("The Cycle", "Shamanism")],
};
export const CARVED = {
  discipline: "Essence Carving",
  profile: "carving",
  aspects: [aspect("Protection", "Essence Carving")],
};

/** EA, ER, HT, FP and DX 12; HP 10; Talent 1; Energy cast at 13; Thaumatology and Symbol Drawing 12. */
export function scene({ set = {}, items = [], seed = 1, skills = true } = {}) {
  const table = new MemoryTable(seed);
  const studied = (name, discipline) => ({
    type: "aspect",
    name,
    system: { discipline, points: 8, subAspects: ["Heat"] },
  });
  const actor = table.add(
    {
      type: "weaver",
      name: "Wren",
      system: { attributes: { dx: 12, iq: 12, ht: 12 }, er: { value: 12 }, fp: { value: 12 } },
    },
    {
      owner: "ana",
      set,
      items: [
        { type: "discipline", name: "Elementalism", system: { talent: 1 } },
        empowerment("Elementalism", 6),
        studied("Energy", "Elementalism"),
        studied("The Cycle", "Shamanism"),
        studied("Protection", "Essence Carving"),
        ...(skills
          ? [
              skill("Thaumatology", 8, { difficulty: "veryHard" }),
              skill("Symbol Drawing", 4, { difficulty: "hard" }),
            ]
          : []),
        ...items,
      ],
    },
  );
  const foe = table.add({
    type: "npc",
    name: "Bandit",
    system: { style: "gurps", hp: { value: 40, max: 40 } },
  });

  const order = (source, choices, more) => ({ actor, source, choices, ...more });
  return {
    table,
    actor,
    foe,
    give: (name, system) => table.give(actor, spell(name, system)),
    plan: (id, source, choices, more) => table.plan(`weaver.${id}`, order(source, choices, more)),
    run: (id, source, choices, more) => table.run(`weaver.${id}`, order(source, choices, more)),
    /** Scripts the next 3d6 totals. An array is a list of single faces. */
    dice: (...totals) =>
      (table.faces = totals.flatMap((total) => (Array.isArray(total) ? total : faces(total)))),
    pool: (id) => table.get(actor, `${id}.value`),
    held: (name) => table.actor(actor).items.filter((item) => item.name === name),
    statuses: (uuid = actor) => table.subject(uuid).statuses,
    /** Plays a card, lets `check` look at the world, and expects undo to restore everything. */
    async undoing(play, check) {
      const before = table.snapshot();
      const card = await table.finish(await play());
      await check(card);
      expect(table.snapshot()).not.toEqual(before);
      expect((await table.undo(card)).refused).toBeUndefined();
      expect(table.snapshot()).toEqual(before);
    },
  };
}

export const rolled = (card, table, label) => card.lines.find(({ text }) => table.say(text) === label);
