import { TRADITIONS, worldWith } from "./support/characters.ts";
import type { Figure } from "./support/measure.ts";
import { stopwatch } from "./support/stopwatch.ts";
import { withTable } from "./support/table.ts";

const FRAME = { atMost: 16, runs: 15 };

/** Moves a number up or down by one, and waits for the window to show what follows from it. */
function nudge({ within, input, event }) {
  const root = document.querySelector(within);
  const control = root.querySelector(input);
  const shown = root.textContent;
  control.valueAsNumber += control.valueAsNumber % 2 ? 1 : -1;
  const redrawn = changeIn(root, () => root.textContent !== shown);
  return timed(() => {
    control.dispatchEvent(new Event(event, { bubbles: true }));
    return redrawn;
  });
}

function bestOdds() {
  const root = document.querySelector(".tw-cast");
  const redrawn = changeIn(root);
  return timed(() => {
    root.querySelector("[data-suggestion]").click();
    return redrawn;
  });
}

export default async (): Promise<Figure[]> =>
  withTable(
    async (table) => {
      const seat = await table.seat("Player 1");
      await seat.target("Bandit 1");
      const dialog = seat.locator(".tw-cast");
      const open = async (actor: string, spell: string, choices = {}) => {
        await seat.evaluate(
          async (cast) => {
            await Promise.all([...foundry.applications.instances.values()].map((app) => app.close()));
            void game.system.api.cast(actorNamed(cast.actor).items.getName(cast.spell), {
              choices: cast.choices,
            });
          },
          { actor, spell, choices },
        );
        await dialog.locator(".tw-go").waitFor();
      };

      const figures: Figure[] = [];
      for (const { name, spell } of TRADITIONS) {
        await open(`${name} 300`, spell);
        const argument = { within: ".tw-cast", input: "[name=modifier], [name=vis]", event: "input" };
        const what = `${name}: the dialog after a change, 300 spells`;
        figures.push(await stopwatch(seat, { ...FRAME, what, argument, act: nudge }));
      }

      // With this much to spare, Best odds must weigh every parameter.
      await seat.updateActor("Weaver 300", { "system.er.value": 99 });
      await open("Weaver 300", "Fireball", {
        modifier: -9,
        spareEnergy: 99,
        spareTime: 30,
        spareUnit: "days",
      });
      const before = () => dialog.locator("[name=time]").selectOption("0", { force: true });
      figures.push(
        await stopwatch(seat, { ...FRAME, what: "Weaver: Best odds, 300 spells", before, act: bestOdds }),
      );

      for (const count of [30, 300]) {
        await seat.evaluate(async (name) => {
          await Promise.all([...foundry.applications.instances.values()].map((app) => app.close()));
          await actorNamed(name).items.getName("Fireball").sheet.render({ force: true });
        }, `Weaver ${count}`);
        const argument = { within: ".tw-item", input: "[name$=system-base-levels]", event: "input" };
        const what = `Weaver: the forge after a change, ${count} spells`;
        figures.push(await stopwatch(seat, { ...FRAME, what, argument, act: nudge }));
      }
      return figures;
    },
    { seed: await worldWith(30, 300) },
  );
