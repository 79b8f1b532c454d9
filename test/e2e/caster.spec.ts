import { button, expect, muster, row, test } from "./support/index.ts";

const vis = (seat, name) => expect.poll(() => seat.read(name, "system.vis.value"));
const hp = (seat, name) => expect.poll(() => seat.read(name, "system.hp.value"));

/** Clicks a button that opens the cast dialog, fills in its Vis if given, and goes ahead. */
async function cast(opener, amount?) {
  const dialog = opener.page().locator(".tw-cast");
  await opener.click();
  if (amount) {
    await dialog.getByRole("slider").fill(String(amount));
    await expect(dialog.locator(".tw-costs")).toContainText(`${amount} Vis`);
  }
  await dialog.locator(".tw-go").click();
  await expect(dialog).toBeHidden();
}

/** Puts Toren next to the renegade, first in a combat of the two. Gives the tracker's buttons. */
async function duel(gm) {
  await gm.evaluate(async () => {
    const [toren, renegade] = ["Toren", "Vis Renegade"].map((name) => tokenNamed(name).document);
    await toren.update({ x: renegade.x - 100, y: renegade.y });
  });
  await muster(gm, "Toren", "Vis Renegade");
  await gm.getByRole("tab", { name: "Combat" }).click();
  const moment = () => gm.evaluate(() => `${game.combat.round}.${game.combat.turn}`);
  const click = async (...names) => {
    for (const name of names) {
      const before = await moment();
      await button(gm, name).click();
      await expect.poll(moment).not.toBe(before);
    }
  };
  await click("Start combat");
  return { click, nextRound: () => click("Next turn", "Next turn") };
}

test("a short sword is shaped, fed 100 Vis, upheld at 120 a turn, and re-absorbs", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const tracker = await duel(gm);
  const sheet = await player.openSheet("Toren");
  const sword = row(sheet, "Upheld weapons", "Short Sword");

  await cast(button(row(sheet, "Weapon forms", "Short Sword"), "Shape"));
  await vis(player, "Toren").toBe(330);
  await expect(row(sheet, "Substances", "Stone")).toContainText("360");
  await expect(button(sword, "Feed")).toBeDisabled();

  await tracker.nextRound();
  await expect(player.lastCard()).toContainText("Upheld for 20 Vis");
  await player.lastCard().getByLabel("Vis to feed").fill("100");
  await button(player.lastCard(), "Feed").click();
  await vis(player, "Toren").toBe(210);
  await expect(sword).toContainText(/Damage 1d6\+14\s+Bonus \+10\s+Vis a turn 120\s+Turns left 1/);

  await player.target("Vis Renegade");
  await player.faces(15, 4);
  await cast(button(sword, "Attack"));
  await expect(player.lastCard()).toContainText(/Dexterity \+3\s+Casting bonus \+1\s+Vis fed \+10/);
  await gm.getByRole("tab", { name: "Chat" }).click();
  await button(gm.lastCard(), "Apply").click();
  await hp(gm, "Vis Renegade").toBe(32 - 18);

  await gm.getByRole("tab", { name: "Combat" }).click();
  await tracker.nextRound();
  await vis(player, "Toren").toBe(90);
  await tracker.nextRound();
  await expect(player.lastCard()).toContainText("re-absorbs, because its 120 Vis cannot be paid");
  await expect(sword).toBeHidden();
  await vis(player, "Toren").toBe(90);
  await expect(row(sheet, "Substances", "Stone")).toContainText(/Units held 600/);
});

test("Scenario 4: upkeep is billed once, with two GMs and a rewound tracker", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await table.seat("Second GM");
  const tracker = await duel(gm);
  await cast(button(await gm.openSheet("Toren"), "Shape a weapon"));
  await tracker.nextRound();
  await vis(gm, "Toren").toBe(310);
  await tracker.click("Previous turn", "Previous turn");
  await tracker.nextRound();
  await tracker.nextRound();
  await vis(gm, "Toren").toBe(290);
  await expect(gm.cards().filter({ hasText: "Upheld for 20 Vis" })).toHaveCount(2);
});

test("Scenario 10: an NPC's attack waits for counters, and of two at once only one pays", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const players = [await table.seat("Player 1"), await table.seat("Player 2")];
  await gm.target("Toren");
  await gm.faces(...Array(8).fill(1));
  const sheet = await gm.openSheet("Vis Renegade");
  await cast(button(row(sheet, "Vis-powered attacks", "Substance Spike"), "Cast"), 160);

  await gm.lastCard().getByLabel("Substance to counter").fill("50");
  await gm.keyboard.press("Tab");
  for (const player of players) {
    await expect(player.lastCard()).toContainText("160 Vis, 50 Substance");
    await player.lastCard().getByLabel("How (optional)").fill("<b>a wall</b>");
  }
  await hp(gm, "Toren").toBe(44);
  // Both buttons are found first, since the first click to arrive takes the other away.
  const counters = await Promise.all(
    players.map((player) =>
      player
        .lastCard()
        .getByRole("button", { name: /^Counter/ })
        .elementHandle(),
    ),
  );
  await Promise.all(counters.map((counter) => counter.evaluate((element) => element.click())));
  await expect(gm.lastCard()).toContainText("counters: <b>a wall</b>");
  const left = () => Promise.all(["Toren", "Maelis"].map((name) => gm.read(name, "system.vis.value")));
  await expect.poll(async () => (await left()).toSorted((a, b) => a - b)).toEqual([190, 350]);
  await hp(gm, "Toren").toBe(44);

  await gm.lastCard().getByLabel("The counter").selectOption({ label: "Fails" });
  await hp(gm, "Toren").toBe(36);
});

test("the GM closes the window, and a hidden caster is never named to a player", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await gm.evaluate(() =>
    tokenNamed("Vis Renegade")
      .document.update({ hidden: true })
      .then(() => {}),
  );
  await player.target("Toren");
  await player.faces(...Array(8).fill(2));
  const sheet = await player.openSheet("Maelis");
  await cast(button(row(sheet, "Vis-powered attacks", "Substance Spike"), "Cast"), 160);
  await expect(gm.lastCard()).toContainText("Vis Renegade may counter");
  await expect(player.lastCard()).toContainText("Open to a counter");
  await expect(player.lastCard()).not.toContainText("Renegade");
  await button(gm.lastCard(), "Skip the rest").click();
  await hp(gm, "Toren").toBe(28);
});

test("Scenario 19: six weapons are listed with their costs, and end by hand, by the clock and by a knock-out", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    await actorNamed("Maelis")
      .items.getName("Water")
      .update({ "system.capacity": 960, "system.substance.value": 960 });
  });
  const sheet = await gm.openSheet("Maelis");
  const daggers = row(sheet, "Upheld weapons", "Dagger");
  const shape = async (count) => {
    await button(row(sheet, "Weapon forms", "Dagger"), "Shape").click({ modifiers: ["Shift"] });
    await expect(daggers).toHaveCount(count);
  };
  for (let count = 1; count <= 6; count++) await shape(count);
  await expect(daggers.filter({ hasText: "Vis a turn 15" })).toHaveCount(6);
  await button(daggers.first(), "Release").click();
  await expect(daggers).toHaveCount(5);
  await expect(sheet).not.toContainText("Kept going");
  await sheet.getByRole("tab", { name: "Effects" }).click();
  await button(sheet, "End").first().click();
  await sheet.getByRole("tab", { name: "Casting" }).click();
  await expect(daggers).toHaveCount(4);

  await button(gm, "Forward one minute").click();
  await expect(gm.lastCard()).toContainText("a minute or more has passed");
  await expect(daggers).toHaveCount(0);

  await shape(1);
  await gm.updateActor("Maelis", { "system.hp.value": 0 });
  await expect(gm.lastCard()).toContainText("Dagger ends: Unconscious");
  await expect(row(sheet, "Substances", "Water")).toContainText("Units held 960");
});

test("a level is gained, a point spent and a rest taken from the sheet", async ({ table }) => {
  const player = await table.seat("Player 1");
  const sheet = await player.openSheet("Toren");
  await sheet.getByRole("tab", { name: "Masteries" }).click();
  await cast(button(row(sheet, "Masteries", "Aggressor"), "Gain a level"));
  await expect(player.lastCard()).toContainText("Casting marks: 1.2 → 1.3");
  await button(row(sheet, "Techniques", "Way of the Crab"), "Spend a technique point").click();
  await expect(sheet).toContainText("Vis defence 17");

  await sheet.getByRole("tab", { name: "Casting" }).click();
  await expect(row(sheet, "Vis-powered attacks", "Empowered Substance Spike")).toBeVisible();
  await cast(button(sheet, "Long rest"));
  await vis(player, "Toren").toBe(400);
});
