import {
  button,
  cardAt,
  dialogOf,
  effectsOf,
  expect,
  expectOf,
  itemRow,
  muster,
  posting,
  press,
  soloSeed,
  test,
  times,
  undo,
  use,
} from "./support/index.ts";

test.use({ tableOptions: { seed: soloSeed() } });

test("the API opens no dialog and gives no plan for what a player may not do", async ({ table }) => {
  const player = await table.seat("Player 1");
  const refusals = await player.evaluate(async () => {
    const { api } = game.system;
    const foe = actorNamed("Vis Renegade");
    const outcomes = [
      await api.run("common.roll", { actor: foe }),
      await api.click("common.roll", { actor: foe.uuid }),
      await api.plan("common.roll", { actor: foe }),
      await api.run("common.ask", { targets: [foe] }),
      await api.plan("common.downtime"),
    ];
    return [...outcomes.map(({ refused }) => refused.join()), await api.procedures(foe)];
  });
  const [notYours, gmOnly] = ["owner or the GM", "Only the GM"].map((why) => expect.stringContaining(why));
  expect(refusals).toEqual([...times(3, notYours), ...times(2, gmOnly), []]);
  await expect(dialogOf(player)).toHaveCount(0);
});

test("the API refuses a name that found nothing, and takes targets in any collection", async ({ table }) => {
  const player = await table.seat("Player 1");
  await player.target("Bandit 1");
  const { refusals, read, asked } = await player.evaluate(async () => {
    const { api } = game.system;
    const actor = actorNamed("Toren");
    const [spike, typo] = ["Substance Spike", "Spyke"].map((name) => actor.items.getName(name));
    const outcomes = [
      await api.cast(typo),
      await api.cast(spike, { targets: [typo] }),
      await api.plan("caster.attack", { source: spike, targets: ["Bandit"] }),
      await api.run("common.endure", { actor }),
      await api.undo(typo),
    ];
    const cards = [];
    for (const targets of [game.user.targets, tokenNamed("Bandit 1")])
      cards.push((await api.cast(spike, { targets, dialog: false })).message);
    return {
      refusals: outcomes.map(({ refused }) => refused.join()),
      read: await api.read(typo),
      asked: await Promise.all(cards.map(async (card) => (await api.read(card)).state)),
    };
  });
  expect(refusals).toEqual(
    ["no longer on", "to target", "“Bandit”", "no procedure", "cannot be read"].map((why) =>
      expect.stringContaining(why),
    ),
  );
  expect([read, asked]).toEqual([undefined, ["waiting", "waiting"]]);
});

test("a foe with no token is not named until the GM shares it", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await gm.evaluate(async () => {
    await canvas.scene.deleteEmbeddedDocuments(
      "Token",
      canvas.scene.tokens.map(({ id }) => id),
    );
  });
  const id = await use(gm, "Vis Renegade", "Substance Spike", times(8, 3), { targets: [] });
  const message = player.locator(`.chat-log [data-message-id="${id}"]`);
  await expect(message).toContainText("Someone");
  await expect(message).not.toContainText("Renegade");

  await player.evaluate(() => void game.system.api.run("witch.make", { actor: actorNamed("Sira") }));
  await expect(dialogOf(player)).toContainText("Jessa");
  await expect(dialogOf(player)).not.toContainText(/Renegade|Bandit/);

  await gm.updateActor("Vis Renegade", { "ownership.default": 1 });
  await expect(cardAt(player, id)).toContainText("Vis Renegade");
});

test("an upkeep card's buttons wake when the GM returns", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await use(player, "Toren", "Short Sword", []);
  await muster(gm, "Bandit 1", "Toren");
  const id = await posting(player, () =>
    gm.evaluate(async () => {
      await game.combat.startCombat();
      await game.combat.nextTurn();
    }),
  );
  const release = button(cardAt(player, id), "Release");
  await gm.goOffline();
  await expect(release).toHaveAttribute("aria-disabled", "true");
  await gm.reload();
  await release.click();
  await expect.poll(() => effectsOf(player, "Toren")).toEqual([]);
});

test("an open dialog follows its pools, and says so when its spell is deleted", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await press(await itemRow(player, "Toren", "Substance Spike"), "Cast");
  await gm.updateActor("Toren", { "system.vis.value": 3 });
  await expect(button(dialogOf(player), "Ask the GM")).toBeVisible();
  await gm.evaluate(async () => void (await actorNamed("Toren").items.getName("Substance Spike").delete()));
  await expect(dialogOf(player)).toContainText("no longer on the character");
  await expect(dialogOf(player).locator(".tw-go")).toHaveCount(0);
});

test("undoing a release does not bring back a weapon whose shaping has been undone", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const shaped = await use(gm, "Toren", "Short Sword", []);
  const released = await posting(gm, () =>
    gm.evaluate(
      async () => void (await game.system.api.run("caster.release", { actor: actorNamed("Toren") })),
    ),
  );
  await gm.evaluate(
    async (id) => void (await game.system.api.undo(game.messages.get(id), { force: true })),
    shaped,
  );
  await undo(gm, released);
  await expectOf(gm, "Toren", "vis.value").toBe(350);
  expect(await effectsOf(gm, "Toren")).toEqual([]);
});

test("a counter window does not tell players which foes could counter", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await player.target("Bandit 1");
  const id = await use(player, "Toren", "Substance Spike", times(8, 3));
  const waiting = cardAt(player, id).locator(".tw-waiting");
  await expect(waiting).toHaveText("Waiting for Maelis");
  await press(cardAt(gm, id).locator(".tw-request", { hasText: "Maelis" }), "Pass");
  await expect(waiting).toHaveText("Waiting for the GM");

  await gm.evaluate(async () => void (await tokenNamed("Bandit 1").document.delete()));
  await press(cardAt(gm, id), "Pass");
  await expect(cardAt(gm, id)).toHaveAttribute("data-state", "done");
  await expect(cardAt(gm, id)).toContainText("Bandit cannot channel Vis");
});
