import {
  cardAt,
  CASTER,
  castFromSheet,
  dice,
  effectsOf,
  enter,
  expect,
  expectOf,
  expectState,
  notice,
  press,
  rowOf,
  section,
  step,
  test,
  times,
  use,
  verdict,
  WEAVER,
} from "./support/index.ts";

test("the GM amends a card on the same dice", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  const hp = () => expectOf(gm, "Bandit 1", "hp.value");
  await player.target("Bandit 1");
  // Alter totals 1 + 20 + 2, and the damage 16, which is 9 points before armour 1.
  const id = await castFromSheet(player, "Sira", "Ichor Blast", [1, 5, 5, 5, 5, 4, 4, 4, 4]);
  const card = cardAt(gm, id);
  await step(gm, id, "Apply");
  await hp().toBe(3);
  const thrown = await dice(gm, id);
  await expect(cardAt(player, id).getByText("Amend", { exact: true })).toHaveCount(0);
  await card.getByText("Amend", { exact: true }).click();

  await press(card, "Half");
  await hp().toBe(11);
  await enter(card, "Damage to Bandit 1", 10);
  await hp().toBe(9);
  await expect(cardAt(player, id)).toContainText("Amended by the GM");
  await press(card, "Full");
  await hp().toBe(3);

  const amendments = [
    [() => enter(card, "Alter: modifier", -20), () => enter(card, "Alter: modifier", 0)],
    [() => enter(card, "Alter: target number", 24), () => enter(card, "Alter: target number", 23)],
    ["Drops, with the highest die", "Counts, with a complication"].map(
      (label) => () => card.getByLabel("A 1 on the Wild Die").selectOption({ label }),
    ),
  ];
  for (const [spoil, mend] of amendments) {
    await spoil();
    await expect(verdict(player, id)).toContainText("Failure");
    await hp().toBe(11);
    await mend();
    await expect(verdict(player, id)).toContainText("Success");
    await hp().toBe(3);
    expect(await dice(gm, id)).toEqual(thrown);
  }
});

test("the GM allows a refused cast, rolls for and skips anyone, and forces an undo", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.updateActor("Ilsabet", { "system.er.value": 0 });
  const refused = await castFromSheet(player, "Ilsabet", "Stoneskin", [], async (dialog) => {
    await expect(dialog).toContainText("Too little ER");
    await expect(dialog.locator(".tw-go")).toHaveText("Ask the GM");
  });
  await expect(cardAt(player, refused)).toContainText("Waiting for the GM");
  await expectOf(player, "Ilsabet", "residue.value").toBe(0);
  await gm.faces(...WEAVER.keeps);
  await step(gm, refused, "Allow it");
  await expect(cardAt(player, refused)).toContainText("The GM allowed this");

  await press(rowOf(section(await player.openSheet("Ilsabet"), "Kept going"), "Stoneskin"), "End");
  await expect.poll(() => effectsOf(gm, "Ilsabet")).toEqual([]);
  await press(cardAt(player, refused), "Undo");
  await expect(notice(player, "has changed since this card")).toBeVisible();
  await press(cardAt(gm, refused), "Undo");
  await press(gm.getByRole("dialog"), "Yes");
  await expectState(player, refused, "undone");
  await expectOf(player, "Ilsabet", "residue.value").toBe(0);

  await gm.target("Toren");
  const held = await use(gm, "Sira", "Hex of Faltering", times(10, 5));
  await gm.faces(...times(8, 6), 2, 2);
  await step(gm, held, "Resist");
  await expect(verdict(player, held)).toContainText("Resisted");
  await step(gm, await use(gm, "Sira", "Hex of Faltering", times(10, 5)), "Skip");
  await expect.poll(() => effectsOf(player, "Toren")).toEqual(["Hex of Faltering"]);
});

test("a card edited by its author changes nobody else's character", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const id = await castFromSheet(player, "Toren", "Substance Spike", CASTER.faces);
  const [toren, maelis] = [await gm.actor("Toren"), await gm.actor("Maelis")];
  const rewrite = (from, to) =>
    player.evaluate(
      async (edit) => {
        const message = game.messages.get(edit.id);
        await message.update({ "system.record": message.system.record.replaceAll(edit.from, edit.to) });
      },
      { id, from, to },
    );
  await gm.updateActor("Maelis", { "system.vis.value": 100 });
  await rewrite(`"doc":"${toren.uuid}"`, `"doc":"${maelis.uuid}"`);
  await press(cardAt(player, id), "Undo");
  await expect(notice(player, "was edited")).toBeVisible();
  await press(cardAt(gm, id), "Undo");
  await expect(gm.getByRole("dialog")).toContainText("was edited");
  await press(gm.getByRole("dialog"), "No");
  await expectOf(gm, "Maelis", "vis.value").toBe(100);

  await rewrite('"ledger"', '"scrawl"');
  await expect(gm.lastCard()).toContainText("This card cannot be read");
});
