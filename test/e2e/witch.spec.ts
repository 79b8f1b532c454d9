import {
  cardAt,
  demoSeed,
  effectsOf,
  expect,
  expectOf,
  packUuid,
  press,
  rowOf,
  tab,
  test,
  times,
  use,
} from "./support/index.ts";

const FIVES = times(40, 5);

/** The demo world, with two more of the coven in the GM's hands. */
function withCoven() {
  const seed = demoSeed();
  for (const [index, file] of ["orrin-vash", "seer-ysolt"].entries()) {
    const uuid = packUuid(`witches/${file}`);
    seed.actors.push({ uuid, owners: [] });
    seed.scene.tokens.push({ actor: uuid, x: 100, y: 400 + 100 * index });
  }
  return seed;
}
test.use({ tableOptions: { seed: withCoven() } });

/** Confirms the open dialog with these dice, and gives the card that it posts. */
async function go(seat, faces = FIVES) {
  const count = await seat.cards().count();
  await seat.faces(...faces);
  await seat.locator(".tw-cast .tw-go").click();
  await expect(seat.cards()).toHaveCount(count + 1);
  await expect(seat.locator(".tw-cast")).toHaveCount(0);
  return seat.cards().nth(count);
}

test("an effigy, a chorus, a distant curse, backlash and a lapsed link", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sira = await table.seat("Player 2");
  const jessa = await table.seat("Player 3");
  const sheet = await sira.openSheet("Sira");
  const dialog = sira.locator(".tw-cast");
  const effigy = rowOf(sheet, "Effigy of Toren");

  await tab(sheet, "Craft");
  await press(sheet, "Make an effigy");
  await dialog.getByLabel("Keyed to").selectOption((await sira.actor("Toren")).uuid);
  await go(sira);
  await expect(effigy).toContainText("Not bound");
  await press(effigy, "Bind");
  await go(sira);
  await expect(effigy).toContainText("−10");

  await tab(sheet, "Weaves");
  await press(sheet, "Call a chorus");
  const chorus = await go(sira);
  await press(gm.lastCard(), "Approve");
  await gm.faces(...FIVES);
  await press(gm.lastCard(), "Roll for all NPCs");
  await jessa.reload();
  await jessa.faces(...FIVES);
  await press(jessa.lastCard(), "Sing");
  await expect(chorus).toContainText("Chorus: +1D+1 to Alter");

  await tab(sheet, "Craft");
  await press(effigy, "Route a weave");
  await dialog.getByLabel("Weave", { exact: true }).selectOption("Hex of Faltering");
  await expect(dialog.locator(".tw-planned")).toContainText("Alter 6D");
  await expect(dialog.locator(".tw-odds")).toContainText("Backlash");
  const curse = await go(sira, [1, ...FIVES]);
  // Toren's resistance, the backlash and Sira's Strength against it.
  await gm.faces(2, 2, 2, 2, 2, 2, 2, 2);
  await press(gm.lastCard(), "Submit");
  await expect(curse).toContainText("Success, with backlash");
  await expect(effigy).toContainText("Burnt out");
  await expect.poll(() => effectsOf(gm, "Toren")).toEqual(["Hex of Faltering"]);

  await press(effigy, "Bind again");
  await go(sira);
  await expect(effigy).toContainText("Time left");
  for (let day = 0; day < 8; day++) {
    await gm.locator(".pt-clock").getByText("+day").click();
    await expect(gm.locator(".pt-clock time")).toContainText(`Day ${day + 2}`);
  }
  await expect(effigy).toContainText("Lapsed");
  await expect(effigy.getByRole("button", { name: "Route a weave" })).toHaveAccessibleDescription(
    /has lapsed/,
  );
});

test("Scenario 9: a chorus with a player offline survives a reload, and the GM sings for her", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const sira = await table.seat("Player 2");
  await press(await sira.openSheet("Sira"), "Call a chorus");
  await go(sira);
  await gm.lastCard().getByLabel("Other NPC voices").fill("2");
  await gm.faces(...FIVES);
  await press(gm.lastCard(), "Approve");
  await expect(sira.lastCard()).toContainText("2 of 2 other voices");
  await gm.reload();
  await gm.faces(...FIVES);
  await press(gm.lastCard().locator(".tw-request", { hasText: "Jessa" }), "Sing");
  await expect(gm.lastCard()).toContainText("Jessa: keeping the meter");
  await press(gm.lastCard(), "Skip the rest");
  await expect(sira.lastCard()).toContainText("Chorus: +1D+1 to Alter");
});

test("Scenario 19: six weaves kept up are listed with their cost, and end when she falls", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const sira = await table.seat("Player 2");
  await sira.updateActor("Sira", { "system.forceSkills": { control: 36, alter: 36 } });
  const sheet = await sira.openSheet("Sira");
  const cast = async (faces) => {
    await press(rowOf(sheet, "Veil of Mist").last(), "Cast");
    return go(sira, faces);
  };
  const first = await cast([6, 6, 2, ...FIVES]);
  await expect(first.locator(".tw-roll").first().locator(".tw-die.wild")).toHaveText(["6", "6", "2"]);
  await expect(first.locator(".tw-total b").first()).toHaveText("64");
  for (let count = 1; count < 6; count++) await cast(FIVES);

  const kept = rowOf(sheet, "An action a round");
  await expect(kept).toHaveCount(6);
  await expect(sheet.locator(".tw-side")).toContainText("−6D");
  await press(kept.first(), "End");
  await expect(kept).toHaveCount(5);
  await gm.updateActor("Sira", { "system.wounds.value": 3 });
  await expect(kept).toHaveCount(0);
});

test("in combat a Force Point lasts its round, and a chorus serves the next one only", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const { id: tokenId, actorId } = tokenNamed("Sira").document;
    const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId, actorId, sceneId: canvas.scene.id, initiative: 1 },
    ]);
    await combat.startCombat();
  });
  const sheet = await gm.openSheet("Sira");
  await press(sheet, "Spend a Force Point");
  await go(gm);
  await press(sheet, "Call a chorus");
  await gm.locator(".tw-cast").getByLabel("Other NPC voices").fill("3");
  await press(await go(gm), "Approve");
  await press(gm.lastCard(), "Skip the rest");
  await expect(gm.lastCard()).toContainText("Chorus: +1D+1 to Alter");

  await press(rowOf(sheet, "Ichor Blast"), "Cast");
  for (const pool of ["11D+1", "7D", "5D+2"]) {
    await expect(gm.locator(".tw-planned li > p:first-child b")).toHaveText(pool);
    await gm.evaluate(async () => void (await game.combat.nextRound()));
  }
  await expect(rowOf(sheet, "Chorus:")).toHaveCount(0);
});

test("a chance to spend a point passes with time, and the GM's Dark Side Point waits", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const id = await use(gm, "Sira", "Bind Spirit", FIVES, { overrule: true });
  const poor = cardAt(gm, await use(gm, "Sira", "Ichor Blast", times(5, 2)));
  await expect(poor).toContainText("Spend a Character Point");
  await gm.evaluate(async () => void (await game.time.advance(3600)));
  await expect(poor).not.toContainText("Spend a Character Point");
  await press(cardAt(gm, id), "Award a Dark Side Point");
  await expectOf(gm, "Sira", "darkSide.value").toBe(1);
});
