import { views } from "../src/apps/weaver/views.ts";
import { planOf } from "../src/rules/pipeline/plan.ts";
import { procedureOf } from "../src/rules/procedures.ts";
import { subjectOf } from "../src/rules/registry.ts";
import { MemoryTable } from "../test/support/memory-table.ts";
import { packFiles } from "../test/support/memory-world.ts";
import { type Figure, medianTime } from "./support/measure.ts";

const SPELLS = 300;

/** Timed in Node, so without drawing. Best odds is given enough to spare that it must weigh every parameter. */
export default async function (): Promise<Figure[]> {
  const world = new MemoryTable();
  const files = packFiles("weaver-spells");
  const spells = Array.from({ length: SPELLS }, (_, index) => `weaver-spells/${files[index % files.length]}`);
  const uuid = world.add("weavers/ilsabet", {
    set: { "er.value": 99 },
    items: [...spells, { type: "gurpsSkill", name: "Cooking" }],
  });
  const actor = world.actor(uuid);
  const context = { world, editing: false };
  const choices = {
    modifier: -9,
    circle: "2",
    gesture: "2",
    support: "Cooking",
    spareEnergy: 99,
    spareTime: 30,
    spareUnit: "days",
  };
  const plan = () =>
    planOf(world, procedureOf("weaver.cast"), { actor: uuid, source: world.find(uuid, "Fireball"), choices });
  const [best] = plan().plan.suggestions;

  const timed = {
    "planning a cast": plan,
    "Best odds": () => best.choices(),
    "the data for the spell list": () => views.actor(actor, subjectOf(actor), context).tabs[0].sections(),
    "the data for the forge": () => views.item(actor.items.at(-2), actor, context),
  };
  const figures: Figure[] = [];
  for (const [what, work] of Object.entries(timed))
    figures.push({
      what: `Weaver with ${SPELLS} spells: ${what}`,
      value: await medianTime(50, work),
      unit: "ms",
      atMost: 16,
    });
  return figures;
}
