import {
  act,
  attackBy,
  button,
  cardAt,
  cardIds,
  castFromSheet,
  close,
  dialogOf,
  expect,
  expectOf,
  expectState,
  itemRow,
  posting,
  press,
  rowOf,
  soloSeed,
  stored,
  tab,
  test,
  times,
  TRADITIONS,
  undo,
  use,
  WAYS,
} from "./support/index.ts";

test.use({ tableOptions: { seed: soloSeed() } });

const POOLS = { Ilsabet: ["er", 5, 1], Sira: ["cp", 5, 1], Toren: ["vis", 50, 20] };

test("Scenario 1: undo gives back what was spent, and keeps what was gained since", async ({ table }) => {
  const player = await table.seat("Player 1");
  for (const way of WAYS)
    await test.step(`${way.name} by ${way.entry}`, async () => {
      const [pool, from, cost] = POOLS[way.name];
      const set = (value) => player.updateActor(way.name, { [`system.${pool}.value`]: value });
      await set(from);
      // A weave is free, until a Character Point is spent on a poor roll.
      const id = await attackBy(player, pool === "cp" ? { ...way, faces: times(6, 2) } : way);
      if (pool === "cp")
        await cardAt(player, id)
          .getByRole("button", { name: /^Spend a Character Point/ })
          .click();
      await expectOf(player, way.name, `${pool}.value`).toBe(from - cost);
      await set(from - cost + 1);
      await undo(player, id);
      await expectOf(player, way.name, `${pool}.value`).toBe(from + 1);
    });
});

test("Scenario 2: a double click casts once, cancelling costs nothing, and undo works once", async ({
  table,
}) => {
  await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  // Below their limits, so that a second refund would show.
  await player.updateActor("Ilsabet", { "system.er.value": 5 });
  await player.updateActor("Toren", { "system.vis.value": 50 });
  const state = () => stored(player, "Ilsabet", "Sira", "Toren");
  const before = await state();

  for (const { name, attack } of TRADITIONS) {
    await press(await itemRow(player, name, attack), "Cast");
    await close(player, dialogOf(player));
    await expect(dialogOf(player)).toBeHidden();
  }
  expect([await cardIds(player), await state()]).toEqual([[], before]);

  for (const [index, way] of WAYS.entries())
    await test.step(`${way.name} by ${way.entry}`, async () => {
      const id = await attackBy(player, way, 2);
      const [pool, from, cost] = POOLS[way.name];
      if (pool !== "cp") await expectOf(player, way.name, `${pool}.value`).toBe(from - cost);
      await button(cardAt(player, id), "Undo").dblclick();
      await expectState(player, id, "undone");
      const again = await player.evaluate((card) => game.system.api.undo(game.messages.get(card)), id);
      expect(again.refused).toEqual(["This card has been undone."]);
      expect(await cardIds(player)).toHaveLength(index + 1);
      expect(await state()).toEqual(before);
    });
});

test("Scenario 3: undo brings back an ended effect, a used preparation and a burnt link", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  async function undoing(name, play, check) {
    const before = await stored(player, name);
    const id = await play();
    await check(id);
    await undo(gm, id);
    await expect.poll(() => stored(player, name)).toEqual(before);
  }

  for (const { name, kept, keeps } of TRADITIONS) {
    await use(player, name, kept, keeps);
    await itemRow(player, name, kept);
    const end = player.getByRole("button", { name: /^(End|Release)$/ });
    const running = rowOf(player.locator(".tw-sheet"), kept).filter({ has: end });
    await undoing(
      name,
      () => posting(player, () => running.locator(end).click()),
      () => expect(running).toBeHidden(),
    );
    await expect(running).toBeVisible();
  }

  await player.evaluate(
    async () =>
      void (await actorNamed("Ilsabet").items.getName("Fireball").update({ "system.state": "desperate" })),
  );
  await undoing(
    "Ilsabet",
    () => castFromSheet(player, "Ilsabet", "Fireball", times(12, 2)),
    () => expect(rowOf(player, "Fireball")).toHaveCount(0),
  );

  await itemRow(player, "Sira", "Ichor Blast");
  const effigy = rowOf(player, "Effigy of Toren");
  const { uuid } = await gm.actor("Toren");
  await tab(player, "Craft");
  await act(player, button(player, "Make an effigy"), times(20, 5), (dialog) =>
    dialog.getByLabel("Keyed to").selectOption(uuid),
  );
  await act(player, button(effigy, "Bind"), times(40, 5));
  await expect(effigy).toContainText("Time left");
  const route = (dialog) => dialog.getByLabel("Weave", { exact: true }).selectOption("Hex of Faltering");
  await undoing(
    "Sira",
    () =>
      posting(player, () =>
        act(player, button(effigy, "Route a weave"), [1, 1, 1, 1, 1, ...times(9, 2)], route),
      ),
    () => expect(effigy).toContainText("Burnt out"),
  );
  await expect(effigy).toContainText("Time left");
});
