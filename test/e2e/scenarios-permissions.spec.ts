import {
  attackBy,
  cardAt,
  expect,
  expectOf,
  expectState,
  muster,
  packUuid,
  setting,
  soloSeed,
  step,
  stored,
  test,
  times,
  TRADITIONS,
  undo,
  use,
  WAYS,
} from "./support/index.ts";

test.use({ tableOptions: { seed: soloSeed() } });

/** The HP of the three bandits' tokens, and of the actor in the sidebar. */
const bandits = (gm) =>
  gm.evaluate(() =>
    [...[1, 2, 3].map((count) => tokenNamed(`Bandit ${count}`).actor), game.actors.getName("Bandit")].map(
      ({ system }) => system.hp.value,
    ),
  );

test("Scenario 5: only the third of three unlinked tokens is hurt", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.target("Bandit 3");
  for (const way of WAYS)
    await test.step(`${way.name} by ${way.entry}`, async () => {
      const id = await attackBy(gm, way);
      // The GM's own card needs nobody's leave.
      if (way.lands !== "Apply") await step(gm, id, way.lands);
      await expect.poll(() => bandits(gm)).toEqual([11, 11, 11 - way.harm, 11]);
      await undo(gm, id);
      await expect.poll(() => bandits(gm)).toEqual([11, 11, 11, 11]);
    });
});

test("Scenario 6: a player casts at the GM's NPC, and nobody sees a permission error", async ({ table }) => {
  const seats = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  const [gm, player] = seats;
  const complaints = [];
  for (const seat of seats)
    seat.on("console", (line) => line.type() === "warning" && complaints.push(line.text()));
  await player.target("Bandit 1");
  for (const way of WAYS)
    await test.step(`${way.name} by ${way.entry}`, async () => {
      const id = await attackBy(player, way);
      await expectState(player, id, "waiting");
      await expectOf(gm, "Bandit 1", "hp.value").toBe(11);
      await step(gm, id, way.lands);
      await expectOf(player, "Bandit 1", "hp.value").toBe(11 - way.harm);
      await undo(gm, id);
      for (const seat of seats)
        await expect(seat.locator(".notification.error, .notification.warning")).toHaveCount(0);
    });
  expect(complaints).toEqual([]);
});

test("Scenario 7: with two GMs, every automatic step runs once", async ({ table }) => {
  const [gm, second] = [await table.seat("Gamemaster"), await table.seat("Second GM")];
  const player = await table.seat("Player 1");
  const said = (text) => player.cards().filter({ hasText: text });
  await setting(gm, "triweave", "applyAtOnce", true);
  await player.target("Bandit 1");
  for (const tradition of TRADITIONS) {
    const id = await attackBy(player, tradition);
    if (tradition.lands !== "Apply") await step(second, id, tradition.lands);
    await expectOf(second, "Bandit 1", "hp.value").toBe(11 - tradition.harm);
    await undo(second, id);
  }

  await player.target();
  for (const { name, kept, keeps } of TRADITIONS) await use(player, name, kept, keeps);
  await player.updateActor("Ilsabet", { "system.hp.value": 0 });
  await muster(gm, "Bandit 1", "Ilsabet", "Sira", "Toren");
  await gm.faces(...times(6, 2));
  await second.evaluate(async () => {
    await game.combat.startCombat();
    for (let turn = 0; turn < 3; turn++) await game.combat.nextTurn();
  });
  await expect(said("Upheld for")).toHaveCount(1);

  for (const { name, kept } of TRADITIONS) {
    await second.evaluate(
      async (who) => void (await actorNamed(who).toggleStatusEffect("unconscious")),
      name,
    );
    await expect(said(`${kept} ends: Unconscious`)).toHaveCount(1);
  }
  for (const text of ["Upheld for", "holds on"]) await expect(said(text)).toHaveCount(1);
  await expect(said("ends: Unconscious")).toHaveCount(3);
  await expectOf(player, "Toren", "vis.value").toBe(310);
});

test("Scenario 8: a player may dodge, absorb or counter an NPC's attack before any damage", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.evaluate(async (uuids) => {
    for (const uuid of uuids)
      await Actor.implementation.create((await foundry.utils.fromUuid(uuid)).toObject());
  }, ["foes/town-guard", "foes/garrison-trooper"].map(packUuid));
  const before = await stored(gm, "Ilsabet", "Sira");

  await gm.target("Ilsabet");
  const thrust = await use(gm, "Town Guard", "Spear", [3, 3, 3, 4]);
  await player.faces(2, 2, 2);
  await step(player, thrust, "Dodge");
  await expect(cardAt(gm, thrust)).toContainText("Dodged");

  await gm.target("Sira");
  const shot = await use(gm, "Garrison Trooper", "Blaster Rifle", [...times(4, 4), ...times(5, 2)]);
  await step(player, shot, "Take the hit", "waiting");
  await player.faces(...times(5, 5));
  await step(player, shot, "Absorb/Dissipate Energy");
  await expect(cardAt(gm, shot)).toContainText("turns it aside");
  expect(await stored(gm, "Ilsabet", "Sira")).toEqual(before);

  await gm.target("Toren");
  const spike = await use(gm, "Vis Renegade", "Substance Spike", times(8, 3), { choices: { vis: 160 } });
  await cardAt(player, spike)
    .getByRole("button", { name: /^Counter/ })
    .click();
  await expectState(gm, spike, "done");
  await expectOf(gm, "Toren", "hp.value").toBe(44);
});
