import { MemoryTable } from "../support/memory-table.ts";

export { faces } from "../weaver/support.ts";

export const STYLES = ["gurps", "d6", "d20"];

/** A table of NPCs, who are ordinary in every number that a test leaves out. */
export function arena() {
  const table = new MemoryTable();
  const npc = (style, set = {}, owner = "gm") =>
    table.add({ type: "npc", name: `Foe ${table.actors.size}`, system: { style } }, { set, owner });
  const arm = (actor, system) => table.give(actor, { type: "weapon", name: "Weapon", system });
  const d20 = npc("d20");

  return {
    table,
    npc,
    arm,
    hp: (actor) => table.get(actor, "hp.value"),
    wounds: (actor) => table.get(actor, "wounds.value"),
    statuses: (actor) => table.subject(actor).statuses,
    fight: (round = 1) => (table.clock = { ...table.clock, combat: { id: "combat", round, actor: null } }),

    /** Lands exactly this much damage, in the style stated. `faces` are the victim's dice. */
    hit(target, damage, { style = "gurps", type = "crushing", faces = [] } = {}) {
      table.faces = [19, ...faces];
      const source = arm(d20, { damage: String(damage), damageType: type, style, level: 50 });
      return table.run("common.strike", { actor: d20, source, targets: [target] });
    },

    /** A weaver or witch of the GM's works these effects on the target, without fail. */
    work(style, target, effects, faces = []) {
      const weaves = style === "d6";
      const actor = table.add(weaves ? "witches/sira" : "weavers/ilsabet");
      const source = weaves
        ? table.give(actor, "witch-weaves/ichor-blast", { effects })
        : table.give(actor, "weaver-spells/create-fire", { effects, delivery: { kind: "direct" } });
      table.faces = [...(weaves ? [5, 5, 5, 5, 5] : [2, 2, 2]), ...faces];
      return table.run(weaves ? "witch.cast" : "weaver.cast", { actor, source, targets: [target] });
    },
  };
}
