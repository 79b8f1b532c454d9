import { MemoryTable } from "../support/memory-table.ts";

/** Sira, whose player is "ann", and a D6 bandit with 2D in every defence. */
export function coven({ set = {}, seed = 1 } = {}) {
  const table = new MemoryTable(seed);
  const sira = table.add("witches/sira", { owner: "ann", set });
  const foe = table.add({ type: "npc", name: "Bandit", system: { style: "d6" } });
  const order = (name, more = {}) => ({ actor: sira, source: table.find(sira, name), ...more });
  return {
    table,
    sira,
    foe,
    order,
    plan: (name, more) => table.plan("witch.cast", order(name, more)),
    /** Casts with these faces first. */
    cast(name, faces = [], more = {}) {
      table.faces = [...faces];
      return table.run("witch.cast", order(name, more));
    },
    effects: (actor) => table.actor(actor).effects.map(({ name }) => name),
  };
}

export const times = (count, face) => Array.from({ length: count }, () => face);
export const FIVES = times(60, 5);
