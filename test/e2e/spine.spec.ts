import {
  button,
  cardAt,
  castFromSheet,
  dice,
  effectsOf,
  expect,
  expectOf,
  expectState,
  notice,
  press,
  soloSeed,
  step,
  stored,
  test,
  times,
  TRADITIONS,
  undo,
  use,
  verdict,
  WEAVER,
} from "./support/index.ts";

test("a weaver, a witch and a caster each cast from their sheet, and each is undone", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  const everyone = ["Ilsabet", "Sira", "Toren", "Maelis", "Bandit 1", "Vis Renegade"];
  const before = await stored(gm, ...everyone);

  await one.target("Bandit 1");
  const fireball = await castFromSheet(one, "Ilsabet", "Fireball", WEAVER.faces, async (dialog) => {
    await expect(dialog.locator(".tw-costs")).toContainText(/1 ER\s*15 → 14/);
    await expect(dialog.locator(".tw-odds")).toContainText("%");
  });
  await expectOf(gm, "Ilsabet", "er.value").toBe(14);
  await expectOf(gm, "Ilsabet", "residue.value").toBeGreaterThan(0);
  await gm.faces(5, 5, 5);
  await step(gm, fireball, "Dodge");
  await expect(cardAt(gm, fireball)).toContainText("AC 11 counts as Dodge 8");
  await expectOf(gm, "Bandit 1", "hp.value").toBe(6);

  // The casting fails but stays stable, HT is missed by 4, and the Backlash table is read at 12.
  const botched = await castFromSheet(
    one,
    "Ilsabet",
    "Fireball",
    [6, 5, 5, 3, 3, 3, 5, 5, 5, 4, 4, 4, 6, 6, 6],
  );
  await expect(cardAt(two, botched)).toContainText("for 4 seconds");
  expect(await effectsOf(one, "Ilsabet")).toHaveLength(1);

  await two.target("Toren");
  const hex = await castFromSheet(two, "Sira", "Hex of Faltering", [6, 2, ...times(9, 5)]);
  await expect(cardAt(two, hex).locator(".tw-die.wild")).toHaveText(["6", "2", "5"]);
  await expect(cardAt(two, hex)).toContainText("Waiting for Toren");
  await expect(button(cardAt(two, hex), "Resist")).toHaveCount(0);
  await Promise.all([gm.reload(), one.reload(), two.reload()]);
  await one.faces(4, 3);
  await step(one, hex, "Resist");
  expect((await dice(one, hex)).slice(-2)).toEqual(["4", "3"]);
  await expect.poll(() => effectsOf(gm, "Toren")).toEqual(["Hex of Faltering"]);

  await one.target("Vis Renegade");
  const spike = await castFromSheet(one, "Toren", "Substance Spike", times(10, 3), async (dialog) => {
    await dialog.getByRole("slider").fill("200");
    await expect(dialog.locator(".tw-costs")).toContainText("200 Vis");
  });
  await cardAt(two, spike)
    .getByRole("button", { name: /^Counter/ })
    .click();
  await expect(verdict(one, spike)).toContainText("Maelis");
  for (const name of ["Toren", "Maelis"]) await expectOf(gm, name, "vis.value").toBe(150);
  await expectOf(gm, "Vis Renegade", "hp.value").toBe(32);

  await undo(gm, spike);
  await press(cardAt(two, hex), "Undo");
  await expect(notice(two, "the GM must undo it")).toBeVisible();
  await undo(gm, hex);
  await undo(one, botched);
  await undo(gm, fireball);
  await expect.poll(() => stored(gm, ...everyone)).toEqual(before);
});

test("a write that fails shows Retry, and nothing is paid twice or lost", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.target("Bandit 1");
  const faults = [{ kind: "reject" }, { kind: "partial", applied: 1 }, { kind: "missing", operations: [1] }];
  for (const fault of faults)
    await test.step(fault.kind, async () => {
      const pools = async () => [
        await gm.read("Ilsabet", "system.er.value"),
        await gm.read("Bandit 1", "system.hp.value"),
      ];
      const retry = async (seat, id, failed, state, after) => {
        await expectState(seat, id, "failed");
        await expect(cardAt(seat, id).getByRole("alert")).toContainText("could not be saved");
        await expect.poll(pools).toEqual(failed);
        await step(seat, id, "Retry", state);
        await expect.poll(pools).toEqual(after);
      };
      table.failNext({ ...fault, documentName: "ChatMessage" });
      const id = await castFromSheet(player, "Ilsabet", "Fireball", WEAVER.faces);
      await retry(player, id, [15, 11], "waiting", [14, 11]);

      table.failNext({ ...fault, documentName: "ChatMessage" });
      await press(cardAt(gm, id), "Take the hit");
      await retry(gm, id, [14, 11], "done", [14, 6]);

      table.failNext({ ...fault, documentName: "ChatMessage" });
      await press(cardAt(gm, id), "Undo");
      await retry(gm, id, fault.kind === "missing" ? [14, 11] : [14, 6], "undone", [15, 11]);
    });
});

test("a step needs a sender, and another's step needs a GM", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await two.target("Toren");
  const hex = await castFromSheet(two, "Sira", "Hex of Faltering", times(10, 5));
  table.failNext({ kind: "anonymousQuery" });
  await press(cardAt(one, hex), "Submit");
  await expect(notice(one, "could not accept that step")).toBeVisible();
  await expectState(gm, hex, "waiting");

  await gm.goOffline();
  await expect(button(cardAt(one, hex), "Submit")).toHaveAccessibleDescription(/needs a GM/);
  await one.target();
  const own = await castFromSheet(one, "Ilsabet", "Stoneskin", WEAVER.keeps);
  expect(await effectsOf(one, "Ilsabet")).toContain("Stoneskin");
  await undo(one, own);
  expect(await effectsOf(one, "Ilsabet")).toEqual([]);

  await gm.reload();
  await step(one, hex, "Submit");
  await expect.poll(() => effectsOf(one, "Toren")).toEqual(["Hex of Faltering"]);
});

test.describe("with no scene", () => {
  test.use({ tableOptions: { seed: { ...soloSeed(), scene: undefined } } });

  test("every tradition casts, with a target or without", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const player = await table.seat("Player 1");
    expect(await gm.evaluate(() => game.scenes.size)).toBe(0);
    const { uuid } = await gm.actor("Bandit");
    for (const { name, attack, faces, lands, harm } of TRADITIONS) {
      const aimless = await castFromSheet(player, name, attack, faces);
      await expectState(player, aimless, "done");
      await expect(cardAt(player, aimless)).toContainText("Damage");

      const aimed = await use(player, name, attack, faces, { targets: [uuid] });
      await step(gm, aimed, lands);
      await expectOf(gm, "Bandit", "hp.value").toBe(11 - harm);
      await undo(gm, aimed);
    }
  });

  test("the dialog offers as targets only those whom the player has been shown", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await gm.updateActor("Bandit", { "ownership.default": 1 });
    const player = await table.seat("Player 1");
    for (const { name, attack, faces, lands, harm } of TRADITIONS) {
      const id = await castFromSheet(player, name, attack, faces, async (dialog) => {
        const target = dialog.getByLabel("Target", { exact: true });
        await expect(target).not.toContainText("Vis Renegade");
        await target.selectOption({ label: "Bandit" });
        await expect(dialog).toContainText("At Bandit");
        await expect(dialog.getByLabel("Another target")).toHaveCount(attack === "Fireball" ? 1 : 0);
      });
      await step(gm, id, lands);
      await expectOf(gm, "Bandit", "hp.value").toBe(11 - harm);
      await undo(gm, id);
    }
  });
});
