import { crowdOf, TRADITIONS } from "./support/characters.ts";
import type { Figure } from "./support/measure.ts";
import { stopwatch } from "./support/stopwatch.ts";
import { withTable } from "./support/table.ts";

const [ACTORS, CARDS] = [50, 2000];

/** Each character casts at the next. The log is then filled with copies of those cards, most of them finished. */
async function fillLog({ traditions, cards }) {
  const { api } = game.system;
  const actors = game.actors.contents.slice(0, 12);
  const [waiting, finished] = [[], []];
  for (const [index, actor] of actors.entries()) {
    const spell = actor.items.getName(traditions[index % traditions.length]);
    const { message, refused } = await api.cast(spell, { dialog: false, targets: [actors.at(index - 1)] });
    if (refused) throw new Error(refused.join(" "));
    waiting.push(message.toObject());
    await api.undo(message, { force: true });
    finished.push(message.toObject());
  }
  const copies = Array.from({ length: cards - game.messages.size }, (_, index) => {
    const models = index % 101 ? finished : waiting;
    return models[index % models.length];
  });
  // The page is about to be reloaded, so it need not draw them.
  for (const { id } of Hooks.events.createChatMessage.slice()) Hooks.off("createChatMessage", id);
  await ChatMessage.implementation.createDocuments(copies);
}

/** Every caster upholds a weapon, so that their turn starts with a card. */
async function startCombat() {
  for (const actor of game.actors.filter(({ type }) => type === "caster")) {
    const { refused } = await game.system.api.cast(actor.items.getName("Short Sword"), { dialog: false });
    if (refused) throw new Error(refused.join(" "));
  }
  const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
  const combatants = canvas.scene.tokens.map(({ id, actorId, actor }) => ({
    tokenId: id,
    sceneId: canvas.scene.id,
    actorId,
    initiative: Number(actor.type === "caster"),
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  await combat.nextRound();
}

function nextTurn(withCard) {
  const changed = withCard ? nextCard() : new Promise((resolve) => Hooks.once("combatTurnChange", resolve));
  return timed(async () => {
    await Promise.all([game.combat.nextTurn(), changed]);
    // What the turn sets off is queued behind it.
    await new Promise((resolve) => setTimeout(resolve));
  });
}

function openDowntime() {
  const opened = changeIn(document.body, () => document.querySelector(".tw-cast"));
  return timed(() => {
    void game.system.api.run("common.downtime");
    return opened;
  });
}

function passTime() {
  const card = nextCard();
  return timed(() => Promise.all([card, game.system.api.run("common.downtime", { dialog: false })]));
}

export default async (): Promise<Figure[]> =>
  withTable(
    async (table) => {
      const gm = await table.seat("Gamemaster");
      await gm.evaluate(fillLog, { traditions: TRADITIONS.map(({ spell }) => spell), cards: CARDS });
      await gm.reload();
      const before = () =>
        gm.evaluate(() =>
          Promise.all([...foundry.applications.instances.values()].map((app) => app.close())),
        );
      const tire = async () => {
        await before();
        await gm.evaluate(() => {
          const spent = { weaver: { "system.er.value": 1 }, caster: { "system.vis.value": 1 } };
          return Actor.implementation.updateDocuments(
            game.actors.map(({ id, type }) => ({ _id: id, ...spent[type] })),
          );
        });
      };
      const crowd = `${ACTORS} characters`;
      const figures = [
        await stopwatch(gm, {
          what: `Open the GM's console, ${crowd}`,
          runs: 5,
          before,
          act: () => timed(() => game.system.api.console()),
        }),
        await stopwatch(gm, { what: `Open party downtime, ${crowd}`, runs: 5, before, act: openDowntime }),
        await stopwatch(gm, {
          what: `Party downtime to its card, ${crowd}`,
          runs: 3,
          before: tire,
          act: passTime,
        }),
      ];

      await gm.evaluate(startCombat);
      await gm.waitForFunction(() => game.combat.round === 2);
      const turn = { atMost: 50, act: nextTurn };
      const what = `Turn change, ${ACTORS} combatants and ${CARDS.toLocaleString("en")} cards`;
      const billed = await stopwatch(gm, { ...turn, what: `${what}, to its upkeep card`, argument: true });
      await gm.evaluate(async () => {
        await game.combat.update({
          turn: game.combat.turns.findIndex(({ actor }) => actor.type !== "caster"),
        });
      });
      return [await stopwatch(gm, { ...turn, what, argument: false }), billed, ...figures];
    },
    { seed: await crowdOf(ACTORS) },
  );
