import { views } from "../src/apps/caster/views.ts";
import { procedureOf } from "../src/rules/procedures.ts";
import { planOf } from "../src/rules/pipeline/plan.ts";
import { subjectOf } from "../src/rules/registry.ts";
import { MemoryTable } from "../test/support/memory-table.ts";
import { type Figure, medianTime } from "./support/measure.ts";

const RUNS = 50;
const TECHNIQUES = 300;

/** The rules' own share of the work, in Node, for a caster with 300 techniques. */
export default async function (): Promise<Figure[]> {
  const world = new MemoryTable();
  const uuid = world.add("casters/toren");
  for (let index = 0; index < TECHNIQUES; index++)
    world.give(uuid, index % 2 ? "caster-arts/shard-burst" : "caster-arts/purified-emanation");
  const actor = world.actor(uuid);
  const self = subjectOf(actor);
  const targets = [{ uuid: world.add("foes/vis-renegade"), metres: 3 }];
  const order = { actor: uuid, source: world.find(uuid, "Substance Spike"), targets, choices: { vis: 120 } };
  const figure = async (what: string, atMost: number, work: () => unknown) => ({
    what: `Caster with ${TECHNIQUES} techniques: ${what}`,
    value: await medianTime(RUNS, work),
    unit: "ms",
    atMost,
  });
  return [
    await figure("derived numbers", 5, () => subjectOf(actor)),
    await figure("planning an attack", 16, () => planOf(world, procedureOf("caster.attack"), order)),
    await figure("the data for every tab", 16, () =>
      views.actor(actor, self, { world, editing: false }).tabs.map((tab) => tab.sections()),
    ),
  ];
}
