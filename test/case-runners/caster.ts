import { tallyMarks } from "../../src/rules/caster/marks.ts";
import { castingHitOf, edgeMarksOf, hitOn } from "../../src/rules/caster/powered/hit.ts";
import { fedBonusOf, upholdCostOf, weaponsOf } from "../../src/rules/caster/upheld/weapon.ts";
import { MemoryTable } from "../support/memory-table.ts";
import { fromPack } from "../support/memory-world.ts";

/** A caster at this level of Aggressor. Its awards are blanked, since a case gives the total of marks. */
function aggressor(level, set) {
  const table = new MemoryTable();
  const actor = table.add({ type: "caster" }, { set });
  const levels = fromPack("caster-arts/aggressor").system.levels.map((gain) => ({ ...gain, award: "" }));
  table.give(actor, "caster-arts/aggressor", { level, levels });
  return { table, actor };
}

export default {
  "caster-marks": ({ start, awards }) => ({ marks: tallyMarks(start, awards).marks }),

  "caster-attack"({ vis, aggressorLevel, marks, aimed, target }) {
    const { table, actor } = aggressor(aggressorLevel, { marks });
    const guard = { defence: target?.visDefence ?? null, marks: target?.marks ?? null };
    const { castingHit, harms } = hitOn(castingHitOf(vis, aimed), edgeMarksOf(table.actor(actor)), guard);
    return { castingHit, harms };
  },

  async "caster-upheld"({ vis, substance, form, steps }) {
    const { table, actor } = aggressor(1, {
      vis: { value: vis, capacity: vis },
      substance: { value: substance, capacity: substance },
    });
    const source = table.give(actor, { type: "weaponForm" }, { vis: form.vis, units: form.substance });
    await table.run("caster.shape", { actor, source });
    const take = (step) => {
      if (step === "turn") return table.turn(actor);
      if (step === "release") return table.run("caster.release", { actor });
      return table.run("caster.feed", { actor, choices: { vis: step.feed } });
    };
    const after = [];
    for (const step of steps) {
      const { refused } = await take(step);
      const [weapon] = weaponsOf(table.actor(actor));
      after.push({
        // A case counts letting go of nothing as done.
        refused: step !== "release" && Boolean(refused),
        held: Boolean(weapon),
        vis: table.get(actor, "vis.value"),
        substance: table.get(actor, "substance.value"),
        upholdCost: weapon ? upholdCostOf(weapon.data) : 0,
        damageBonus: weapon ? fedBonusOf(weapon.data) : 0,
      });
    }
    return { after };
  },
};
