/** Places where Foundry does not do what one would expect, and the practice table follows it. */
import { expect, press, test } from "./support/index.ts";

/** Starts a procedure without its dialog, and gives the record of its card. */
const run = (seat, procedure, name, options = {}) =>
  seat.evaluate(
    async (given) => {
      const actor = actorNamed(given.name);
      const outcome = await game.system.api.run(given.procedure, { actor, dialog: false, ...given.options });
      if (!outcome.message) throw new Error(String(outcome.refused));
      return JSON.parse(outcome.message.system.record);
    },
    { procedure, name, options },
  );

/** Starts a combat of these tokens, in this order, and then sends the GM to look at an empty scene. */
const fightAndLookAway = (gm, ...names) =>
  gm.evaluate(async (fighters) => {
    const sceneId = canvas.scene.id;
    const combat = await CONFIG.Combat.documentClass.create({ scene: sceneId, active: true });
    const combatants = fighters.map((name, index) => {
      const { id: tokenId, actorId } = tokenNamed(name).document;
      return { tokenId, actorId, sceneId, initiative: -index };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await (await Scene.create({ name: "Next week" })).view();
    if (game.combat) throw new Error("The GM still sees the combat.");
    return combat.id;
  }, names);

test("a GM who is looking at another scene still plays in the actor's combat", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const combat = await fightAndLookAway(gm, "Sira", "Bandit 1");

  const card = await run(gm, "witch.forcePoint", "Sira");
  expect(card.clock.combat).toMatchObject({ id: combat, round: 1 });
  const [effect] = (await gm.actor("Sira")).effects;
  expect(effect).toMatchObject({ start: { combat, round: 1 }, duration: { value: 0, expiry: "roundEnd" } });

  await gm.evaluate(async (id) => void (await game.combats.get(id).nextRound()), combat);
  await expect.poll(async () => (await gm.actor("Sira")).statuses).toEqual([]);
});

test("that GM also finds the bystanders of the actor's scene, and none from their own", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const combat = await fightAndLookAway(gm, "Maelis", "Bandit 1");
  await gm.evaluate(async () => {
    const stranger = await Actor.create({ name: "Stranger", type: "witch" });
    await stranger.update({ "system.forceSkills": { control: 9, sense: 9, alter: 9 } });
    const token = await stranger.getTokenDocument();
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  });

  const card = await run(gm, "witch.chorus", "Sira");
  expect(card.clock.combat.id).toBe(combat);
  await press(gm.lastCard(), "Approve");
  await expect(gm.lastCard()).toContainText("Jessa");
  await expect(gm.lastCard()).not.toContainText("Stranger");
});

test("a blind card with no dice is hidden from its author", async ({ table }) => {
  const player = await table.seat("Player 2");
  await run(player, "witch.forcePoint", "Sira", { mode: "blind" });
  await expect(player.cards()).toHaveCount(1);
  await expect(player.lastCard().locator(".tw-card")).toHaveCount(0);
  await expect((await table.seat("Gamemaster")).lastCard().locator(".tw-card")).toBeVisible();
});

test("a public card stays public whatever mode is chosen under the chat", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(() => game.settings.set("core", "messageMode", "self"));
  await run(gm, "common.roll", "Sira", { mode: "public" });
  const message = await gm.evaluate(() => game.messages.contents.at(-1).toObject());
  expect(message).toMatchObject({ whisper: [], rolls: [expect.any(String)] });
});

test("a card posted in character is no speech bubble", async ({ table }) => {
  const player = await table.seat("Player 2");
  await player.evaluate(async () => {
    await game.settings.set("core", "messageMode", "ic");
    Hooks.once("createChatMessage", (_message, options) => (globalThis.spoken = Boolean(options.chatBubble)));
  });
  await run(player, "witch.forcePoint", "Sira");
  expect(await player.evaluate(() => globalThis.spoken)).toBe(false);
});

test("a sheet saves its portrait, sorts its rows, and names its editor by its field", async ({ table }) => {
  const player = await table.seat("Player 2");
  const sheet = await player.openSheet("Sira");
  const rows = sheet.locator(".tw-row[data-item-id]");
  const [first, second] = await rows.locator(".tw-name").allInnerTexts();
  await rows.nth(1).dragTo(rows.first(), { sourcePosition: { x: 12, y: 12 } });
  await expect
    .poll(async () => (await rows.locator(".tw-name").allInnerTexts()).slice(0, 2))
    .toEqual([second, first]);

  const { img } = await player.actor("Maelis");
  await press(sheet, "Edit");
  await sheet.locator(".tw-portrait").click();
  await player.locator("input[name=src]").fill(img);
  await player.keyboard.press("Enter");
  await expect.poll(() => player.read("Sira", "img")).toBe(img);

  await sheet.getByRole("tab", { name: "Notes" }).click();
  await expect(sheet.locator("prose-mirror")).toHaveAttribute("name", "system.notes");
});

test("notes that are still being typed are saved on a change of tab", async ({ table }) => {
  const player = await table.seat("Player 2");
  const sheet = await player.openSheet("Sira");
  await sheet.getByRole("tab", { name: "Notes" }).click();
  await press(sheet, "Edit text");
  await player.keyboard.type("Owes Toren a favour. ");
  await sheet.getByRole("tab").first().click();
  await expect.poll(() => player.read("Sira", "system.notes")).toContain("Owes Toren a favour.");
});

test("Space presses a card's button, where core would pause the game", async ({ table }) => {
  const player = await table.seat("Player 2");
  await run(player, "witch.forcePoint", "Sira");
  await player.lastCard().getByRole("button", { name: "Undo" }).press("Space");
  await expect(player.lastCard().locator(".tw-card")).toHaveAttribute("data-state", "undone");
});

test("a player who may not use script macros is told why the hotbar takes nothing", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    await game.users.getName("Player 2").update({ permissions: { MACRO_SCRIPT: false } });
  });
  const player = await table.seat("Player 2");
  await player.evaluate(() => {
    const { uuid } = actorNamed("Sira").items.find(({ type }) => type === "weave");
    Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid }, 1);
  });
  await expect(player.locator("#notifications")).toContainText("Use Script Macros");
  expect(await player.evaluate(() => game.macros.size)).toBe(0);
});

test("every type can be created, though it has no UUID until then, and core's statuses are ours", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const outcome = await gm.evaluate(async () => {
    const made = [];
    for (const Class of [Actor, Item])
      for (const type of Object.keys(game.system.documentTypes[Class.documentName]))
        made.push(await Class.create({ name: type, type }));
    return {
      missing: made.filter((document) => !document?.uuid).length,
      strangers: Object.values(CONFIG.specialStatusEffects).filter((id) => !CONFIG.statusEffects[id]),
    };
  });
  expect(outcome).toEqual({ missing: 0, strangers: [] });
});

test("a journal's links work for a reader, whose buttons core disables", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const pages = [{ name: "Mist", text: { content: "<p>@Cast[Veil of Mist]</p>" } }];
    await JournalEntry.create({ name: "Handout", ownership: { default: 2 }, pages });
  });
  const player = await table.seat("Player 2");
  await player.evaluate(
    async () => void (await game.journal.getName("Handout").sheet.render({ force: true })),
  );
  await player.getByRole("button", { name: "Veil of Mist" }).press("Enter");
  await expect(player.locator(".tw-cast")).toContainText("Veil of Mist");
});
