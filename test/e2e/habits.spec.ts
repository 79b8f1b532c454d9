import {
  act,
  close,
  dialogOf,
  expect,
  expectOf,
  itemRow,
  muster,
  posting,
  press,
  setting,
  tab,
  test,
  times,
  verdict,
} from "./support/index.ts";

test("effects change derived values, tokens give the range, and the hotbar takes stats and spells", async ({
  table,
}) => {
  const player = await table.seat("Player 1");
  const sheet = await player.openSheet("Ilsabet");
  const dodge = sheet.locator(".tw-side .tw-stat", { hasText: "Dodge" });
  await expect(dodge).toContainText("8");
  await player.evaluate(async () => {
    const changes = ["attributes.ht", "bonus.evade"].map((key) => ({
      key: `system.${key}`,
      type: "add",
      value: 2,
      phase: "initial",
    }));
    await actorNamed("Ilsabet").createEmbeddedDocuments("ActiveEffect", [
      { name: "Vigour", system: { changes } },
    ]);
  });
  await expectOf(player, "Ilsabet", "fp.max").toBe(13);
  await expect(dodge).toContainText("10");

  const slots = [1, 2].map((slot) => player.locator(`[data-slot="${slot}"]`));
  await dodge.dragTo(slots[0]);
  await (await itemRow(player, "Ilsabet", "Fireball")).locator("img").dragTo(slots[1]);
  for (const slot of slots) await expect(slot.locator("img")).toBeVisible();
  await close(player, player.locator(".tw-sheet"));
  const rolled = await posting(player, () => act(player, slots[0], [3, 3, 4]));
  await expect(verdict(player, rolled)).toHaveText(/Success\s+10\s+vs 10/);

  // Three squares of five feet, then one.
  await player.target("Bandit 1");
  await slots[1].click();
  const dialog = dialogOf(player);
  await expect(dialog.getByLabel("Range in yards")).toHaveValue("5");
  await expect(dialog.locator(".tw-planned")).toContainText("Range −2");
  await player.evaluate(async () => void (await tokenNamed("Ilsabet").document.update({ x: 500 })));
  await expect(dialog.getByLabel("Range in yards")).toHaveValue("2");
  await expect(dialog.locator(".tw-planned")).not.toContainText("Range");

  // Grown to three squares, she is measured from her nearest one.
  await player.evaluate(
    async () => void (await tokenNamed("Ilsabet").document.update({ x: 200, y: 100, width: 3, height: 3 })),
  );
  await expect(dialog.getByLabel("Range in yards")).toHaveValue("4");
  await player.evaluate(async () => void (await tokenNamed("Ilsabet").document.update({ x: 700, width: 2 })));
  await expect(dialog.getByLabel("Range in yards")).toHaveValue("2");
});

test("one tracker rolls initiative for everyone in each table style", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const names = ["Ilsabet", "Sira", "Toren"];
  await muster(gm, ...names);
  await tab(gm, "Combat");
  // They are 2, 4 and 3 steps above an ordinary person, and every die shows 2.
  const expected = { d20: [4, 6, 5], d6: [6, 7, 6], gurps: [5.5, 6, 5.75] };
  for (const [style, totals] of Object.entries(expected)) {
    await setting(gm, "triweave", "tableStyle", style);
    await gm.evaluate(async () => {
      const cleared = game.combat.combatants.map(({ id }) => ({ _id: id, initiative: null }));
      await game.combat.updateEmbeddedDocuments("Combatant", cleared);
    });
    await gm.faces(...times(9, 2));
    await press(gm, "Roll initiative");
    const initiatives = () =>
      gm.evaluate(
        (all) =>
          all.map(
            (name) => game.combat.combatants.find(({ actor }) => actor === actorNamed(name)).initiative,
          ),
        names,
      );
    await expect.poll(initiatives).toEqual(totals);
  }
});
