import { TRADITIONS, worldWith } from "./support/characters.ts";
import { type Figure, medianOf } from "./support/measure.ts";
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

/** The page's clock is too coarse for one preparation, so this times a run of them. */
function prepare({ actor, times = 20 }) {
  const found = actorNamed(actor);
  const start = performance.now();
  for (let run = 0; run < times; run++) found.prepareData();
  return (performance.now() - start) / times;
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
        const [opened, prepared]: Figure[][] = [[], []];
        for (const count of [FEW, MANY]) {
          opened.push(await stopwatch(seat, { ...opening(name, count), before }));
          const value = await medianOf(9, () => seat.evaluate(prepare, { actor: `${name} ${count}` }));
          prepared.push({ what: `${name}: prepare with ${count} spells`, value, unit: "ms", atMost: 5 });
        }
        figures.push(
          ...growth(`${name}: open a sheet`, opened, 10),
          ...growth(`${name}: prepare`, prepared, 12),
        );
      }
      return figures;
    },
    { seed: await worldWith(FEW, MANY) },
  );
