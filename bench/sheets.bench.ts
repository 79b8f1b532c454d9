import { medianBy } from "es-toolkit";
import { TRADITIONS, worldWith } from "./support/characters.ts";
import type { Figure } from "./support/measure.ts";
import { stopwatch } from "./support/stopwatch.ts";
import { withTable } from "./support/table.ts";

const [FEW, MANY] = [30, 300];

async function openSheet({ actor, count }) {
  const { sheet } = actorNamed(actor);
  const sample = await timed(() => sheet.render({ force: true }));
  // Two of the caster's own techniques are passive, and on another tab.
  const rows = sheet.element.querySelectorAll(".tw-row[data-item]").length;
  if (rows < count - 2) throw new Error(`The sheet of ${actor} lists only ${rows} items.`);
  return sample;
}

/** The page's clock is too coarse for one preparation, so this times runs of them, for each actor in turn. */
function prepare({ name, counts }) {
  return counts.map((count) => {
    const actor = actorNamed(`${name} ${count}`);
    const runs = 3000 / count;
    const start = performance.now();
    for (let run = 0; run < runs; run++) actor.prepareData();
    return (performance.now() - start) / runs;
  });
}

const growth = (what: string, [few, many]: Figure[], atMost: number): Figure[] => [
  few,
  many,
  { what: `${what}, ${MANY} against ${FEW}`, value: many.value / few.value, unit: "times", atMost },
];

export default async (): Promise<Figure[]> =>
  withTable(
    async (table) => {
      const seat = await table.seat("Player 1");
      const before = () => seat.evaluate(() => Promise.all(game.actors.map(({ sheet }) => sheet.close())));
      const opening = (name: string, count: number) => ({
        what: `${name}: open a sheet of ${count} spells`,
        atMost: 100,
        argument: { actor: `${name} ${count}`, count },
        act: openSheet,
      });

      const first = { what: `The first sheet after loading, ${FEW} spells`, atMost: undefined };
      const figures = [
        await stopwatch(seat, {
          ...opening("Weaver", FEW),
          ...first,
          runs: 3,
          cold: true,
          before: seat.reload,
        }),
      ];
      for (const { name } of TRADITIONS) {
        const counts = [FEW, MANY];
        const opened: Figure[] = [];
        for (const count of counts) opened.push(await stopwatch(seat, { ...opening(name, count), before }));
        const rounds: number[][] = [];
        while (rounds.length < 21) rounds.push(await seat.evaluate(prepare, { name, counts }));
        const prepared = counts.map((count, index) => ({
          what: `${name}: prepare with ${count} spells`,
          value: medianBy(rounds, (round) => round[index]),
          unit: "ms",
          atMost: 5,
        }));
        figures.push(
          ...growth(`${name}: open a sheet`, opened, 10),
          ...growth(`${name}: prepare`, prepared, 12),
        );
      }
      return figures;
    },
    { seed: await worldWith(FEW, MANY) },
  );
