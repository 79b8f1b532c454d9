import { button, closeWindow, expect, onEachTab, press, rowOf, test } from "./support/index.ts";

const ODD = '<b>"&{{x}} 火球';

test("a whole cast takes only the keyboard, which is never left with nothing in focus", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const { keyboard } = gm;
  const tabTo = async (control, key = "Tab") => {
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element.matches(":focus"))) return;
      await keyboard.press(key);
    }
    await expect(control).toBeFocused();
  };
  await gm.target("Vis Renegade");
  const sheet = await gm.openSheet("Ilsabet");
  await sheet.getByRole("tab", { name: "Spells" }).focus();
  for (const [key, name] of [
    ["ArrowRight", "Library"],
    ["ArrowLeft", "Spells"],
  ]) {
    await keyboard.press(key);
    await expect(sheet.getByRole("tab", { name, selected: true })).toBeFocused();
  }

  // Stoneskin adds a section above the button that casts it.
  const dialog = gm.locator(".tw-dialog");
  const stoneskin = button(sheet.locator(".tw-row[data-item]", { hasText: "Stoneskin" }), "Cast");
  await tabTo(stoneskin);
  await keyboard.press("Enter");
  await expect(button(dialog, "Cast")).toBeFocused();
  await gm.faces(3, 3, 3, 6, 6, 6);
  await keyboard.press("Enter");
  await expect(sheet).toContainText("Kept going");
  await expect(stoneskin).toBeFocused();

  await tabTo(button(rowOf(sheet, "Fireball").first(), "Cast"), "Shift+Tab");
  await keyboard.press("Space");
  await expect(button(dialog, "Cast")).toBeFocused();
  const situation = dialog.getByLabel("Situation");
  await tabTo(situation, "Shift+Tab");
  await keyboard.type("-2");
  await expect(dialog.locator(".tw-planned")).toContainText("Casting 12");
  await expect(situation).toBeFocused();
  await gm.faces(3, 3, 3, 3, 3, 3, 2, 2, 2, 6, 6, 6);
  await keyboard.press("Enter");

  const card = gm.lastCard().locator(".tw-card");
  await expect(card).toContainText("Does Vis Renegade dodge?");
  await expect(card).toBeFocused();
  await tabTo(button(card, "Take the hit"));
  await keyboard.press("Enter");
  await expect(card).toContainText("faces 6 burning damage");
  await expect(card).toBeFocused();
  await tabTo(button(card, "Undo"));
  await keyboard.press("Enter");
  await expect(card).toContainText("Undone");
  await expect(card).toBeFocused();
});

test("what is being typed on a card survives someone else's change to it", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.target("Toren");
  await button(rowOf(await gm.openSheet("Vis Renegade"), "Substance Spike").first(), "Cast").click();
  await gm.locator(".tw-dialog").getByRole("slider").fill("160");
  await gm.locator(".tw-go").click();
  const how = player.lastCard().getByLabel("How (optional)");
  await how.pressSequentially("a wall of");
  await gm.lastCard().getByLabel("Substance to counter").fill("50");
  await gm.keyboard.press("Tab");
  await expect(player.lastCard()).toContainText("50 Substance");
  await player.keyboard.type(" stone");
  await expect(how).toHaveValue("a wall of stone");
});

test("a spread weave's button says why it must wait, and wakes in its round", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await gm.evaluate(async () => {
    const { id: tokenId, actorId } = tokenNamed("Sira").document;
    const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: canvas.scene.id }]);
    await combat.startCombat();
  });
  await button(rowOf(await player.openSheet("Sira"), "Veil of Mist").first(), "Cast").click();
  await player.locator(".tw-dialog").getByLabel("Spread").check();
  await player.faces(...Array(20).fill(5));
  await player.locator(".tw-go").click();
  const finish = button(player.lastCard(), "Finish the weave");
  await expect(finish).toHaveAccessibleDescription("This must wait until round 2.");
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await finish.click();
  await expect(player.lastCard()).toContainText(/Veil of Mist\s+added/);
});

test("names show as typed on sheets, dialogs, cards, tooltips, notifications and the hotbar", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const [actor, spell, effect, preset] = ["Actor", "Spell", "Effect", "Preset"].map(
    (kind) => `${kind} ${ODD}`,
  );
  const tooltipOn = async (element) => {
    await element.hover();
    return gm.getByRole("tooltip");
  };
  await gm.evaluate(
    async (names) => {
      const weaver = actorNamed("Ilsabet");
      await weaver.items.getName("Stoneskin").update({ name: names.spell });
      const changes = [{ key: "system.bonus.casting", type: "add", value: -1 }];
      await weaver.createEmbeddedDocuments("ActiveEffect", [{ name: names.effect, system: { changes } }]);
      await weaver.update({ name: names.actor });
    },
    { actor, spell, effect },
  );

  const sheet = await gm.openSheet(actor);
  await expect(sheet.getByRole("heading", { level: 1 }).last()).toHaveText(actor);
  await expect(sheet.locator(".tw-conditions")).toHaveText(effect);
  const spellRow = sheet.locator(".tw-row[data-item]", { hasText: spell });
  await expect(await tooltipOn(button(spellRow, `Open ${spell}`))).toHaveText(`Open ${spell}`);

  await button(spellRow, "Cast").click();
  const dialog = gm.locator(".tw-dialog");
  await expect(dialog.locator(".window-title")).toHaveText(`${actor}: Cast`);
  await expect(dialog.locator(".tw-title h1")).toHaveText(spell);
  await expect(dialog.locator(".tw-planned")).toContainText(effect);
  await dialog.getByText("Save as preset").click();
  await dialog.getByLabel("Preset name").fill(preset);
  await gm.keyboard.press("Enter");
  await expect(gm.locator(".notification")).toContainText(`Saved “${preset}”`);
  await expect(gm.cards()).toHaveCount(0);
  await closeWindow(dialog);

  const slot = gm.locator('[data-slot="1"]');
  await button(spellRow, preset).dragTo(slot);
  await expect(slot).toHaveAccessibleName(new RegExp(RegExp.escape(`${spell}: ${preset}`)));
  await gm.faces(3, 3, 3, 6, 6, 6);
  await slot.click();
  const card = gm.lastCard();
  await expect(card.locator(".tw-title")).toHaveText(`${spell}${actor}`);
  await expect(card.locator(".tw-parts")).toContainText(effect);
  await expect(card.locator(".tw-changes")).toContainText(spell);

  await gm.evaluate(
    (name) =>
      actorNamed(name)
        .items.getName("Energy")
        .update({ name })
        .then(() => {}),
    actor,
  );
  await sheet.getByRole("tab", { name: "Weaving" }).click();
  await expect(await tooltipOn(rowOf(sheet, actor).first().locator("button.tw-stat"))).toContainText(actor);
});

test("an observer reads everything and changes nothing, and a limited user sees only a face", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await gm.updateActor("Ilsabet", { "ownership.default": 2 });
  await gm.updateActor("Toren", { "ownership.default": 1 });
  const player = await table.seat("Player 3");
  const observed = await player.openSheet("Ilsabet");
  await expect(rowOf(observed, "Fireball").first()).toContainText("3d burning damage");
  await onEachTab(observed, () => expect(observed.locator(".tw :is(input, select):enabled")).toHaveCount(0));
  const limited = (await player.openSheet("Toren")).locator(".tw");
  await expect(limited).toHaveText(/^\s*Toren\s+You know no more than this\.[^\d]*$/);
});

test("the forge's price follows each key, and goes back if the save fails", async ({ table }) => {
  const player = await table.seat("Player 1");
  await press(await player.openSheet("Ilsabet"), "Open Fireball");
  const forge = player.locator(".tw-item");
  const price = forge.locator(".tw-stat", { hasText: "Full price" }).locator("b");
  const levels = forge.getByLabel("Levels", { exact: true }).first();
  const stored = () =>
    player.evaluate(() => actorNamed("Ilsabet").items.getName("Fireball").system.base.levels);
  await expect(price).toHaveText("11");

  await levels.fill("2");
  await expect(price).toHaveText("9");
  expect(await stored()).toBe(3);
  await levels.press("Tab");
  await expect.poll(stored).toBe(2);
  await expect(price).toHaveText("9");

  table.expectError(/The server failed to write/);
  table.failNext({ kind: "reject" });
  await levels.fill("1");
  await expect(price).toHaveText("5");
  await levels.press("Tab");
  await expect(price).toHaveText("9");
  await expect(levels).toHaveValue("2");
});
