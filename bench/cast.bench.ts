import { TRADITIONS, worldWith } from "./support/characters.ts";
import type { Figure } from "./support/measure.ts";
import { stopwatch } from "./support/stopwatch.ts";
import { withTable } from "./support/table.ts";

function shiftClick({ actor, spell }) {
  const { sheet, items } = actorNamed(actor);
  const name = sheet.element.querySelector(`[data-item="${items.getName(spell).uuid}"] .tw-name`);
  const card = nextCard();
  return timed(() => {
    name.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
    return card;
  });
}

async function callApi({ actor, spell }) {
  const card = nextCard();
  const cast = async () => {
    const { refused } = await game.system.api.cast(actorNamed(actor).items.getName(spell), { dialog: false });
    if (refused) throw new Error(refused.join(" "));
  };
  return timed(() => Promise.race([card, cast().then(() => card)]));
}

/** A player casts at a bandit with the GM at the table, who undoes each cast before the next. */
export default async (): Promise<Figure[]> =>
  withTable(
    async (table) => {
      const gm = await table.seat("Gamemaster");
      const seat = await table.seat("Player 1");
      const undo = async () => {
        await gm.evaluate(async () => {
          const message = game.messages.contents.findLast(({ type }) => type === "card");
          if (message) await game.system.api.undo(message, { force: true });
        });
        await seat.target("Bandit 1");
      };

      const figures: Figure[] = [];
      for (const { name, spell } of TRADITIONS) {
        const [few, many] = [`${name} 30`, `${name} 300`];
        for (const [way, act] of [
          ["the API", callApi],
          ["the sheet", shiftClick],
        ]) {
          const timing = { atMost: 100, argument: { actor: few, spell }, act, before: undo };
          const afresh = async () => {
            await seat.reload();
            if (act === shiftClick) await seat.openSheet(few);
            await undo();
          };
          const what = `${name}: click to card from ${way}`;
          figures.push(
            await stopwatch(seat, { ...timing, what: `${what}, first`, runs: 3, cold: true, before: afresh }),
            await stopwatch(seat, { ...timing, what: `${what}, later` }),
          );
        }
        await seat.openSheet(many);
        figures.push(
          await stopwatch(seat, {
            what: `${name}: click to card from a sheet of 300 spells`,
            atMost: 100,
            runs: 5,
            argument: { actor: many, spell },
            act: shiftClick,
            before: undo,
          }),
        );
      }
      return figures;
    },
    { seed: await worldWith(30, 300) },
  );
