import { button, expect, packUuid, section, tab, test } from "./support/index.ts";

async function openConsole(gm) {
  await tab(gm, "Actors");
  await button(gm, "GM console").click();
  await tab(gm, "Chat");
  return gm.locator("#triweave-console");
}

test("the party's downtime moves the clock once, on one card that undoes", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.updateActor("Ilsabet", { "system.er.value": 1 });
  await gm.updateActor("Toren", { "system.vis.value": 10, "system.hp.value": 3 });

  const sheet = await player.openSheet("Ilsabet");
  await sheet.getByRole("tab", { name: "Notes" }).click();
  await button(sheet, "Meditate").click();
  await expect.poll(() => gm.read("Ilsabet", "system.activity")).toBe("weaver.meditate");

  await button(await openConsole(gm), "Let time pass").click();
  const dialog = gm.locator(".tw-dialog");
  await expect(dialog.locator(".tw-planned")).toContainText("Ilsabet: Meditate");
  await expect(dialog.locator(".tw-planned")).toContainText("Toren: Long rest");
  const before = await gm.cards().count();
  await button(dialog, "Let time pass").click();

  await expect(player.lastCard()).toContainText("Time passes: 8 hours");
  await expect.poll(() => player.evaluate(() => game.time.worldTime)).toBe(8 * 3600);
  expect(await gm.read("Ilsabet", "system.er.value")).toBeGreaterThan(1);
  expect(await gm.read("Toren", "system.vis.value")).toBe(await gm.read("Toren", "system.vis.max"));
  await expect(button(player.lastCard(), "Undo")).toHaveCount(0);

  await button(gm.lastCard(), "Undo").click();
  await expect.poll(() => player.evaluate(() => game.time.worldTime)).toBe(0);
  expect(await gm.read("Ilsabet", "system.er.value")).toBe(1);
  expect(await gm.read("Toren", "system.hp.value")).toBe(3);
  await expect(gm.cards()).toHaveCount(before + 1);
});

test("a deadline holds when the clock jumps and goes back", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const duration = { value: 600, units: "seconds", expiry: null };
    await actorNamed("Toren").createEmbeddedDocuments("ActiveEffect", [
      { name: "Haze", statuses: ["drowsy"], duration },
    ]);
  });
  const statuses = async () => (await gm.actor("Toren")).statuses;
  await button(gm, "Forward one day").click();
  await expect.poll(statuses).toEqual([]);
  await gm.evaluate(() => game.time.advance(-86_400 + 599));
  await expect.poll(statuses).toEqual(["drowsy"]);
  await gm.evaluate(() => game.time.advance(1));
  await expect.poll(statuses).toEqual([]);
});

test("the console shows pools, what is kept going, and who each card waits for", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const console = await openConsole(gm);
  const row = (text) => console.locator(".tw-row", { hasText: text });
  await expect(row("Ilsabet")).toContainText(/ER\s+\d+ \/ \d+/);
  await expect(row("Ilsabet")).toContainText("Residue");
  await expect(console).toContainText("No card is waiting");

  await player.evaluate(async () => {
    const { api } = game.system;
    const toren = actorNamed("Toren");
    await api.run("caster.shape", { actor: toren, dialog: false });
    const spike = toren.items.getName("Substance Spike");
    await api.cast(spike, { targets: [actorNamed("Sira")], choices: { vis: 40 }, dialog: false });
  });
  await expect(row("Substance Spike")).toContainText(/Waiting for .*Maelis/);
  await button(row("Substance Spike"), "Skip the rest").click();
  await expect(console).toContainText("No card is waiting");

  await button(console.locator(".tw-row.nested"), "End").click();
  await expect(button(console, "End")).toHaveCount(0);

  await tab(player, "Actors");
  await expect(button(player, "GM console")).toHaveCount(0);
});

test("the console triggers a carving and a Ward-Web, and counts an effigy's time", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const refused = await gm.evaluate(
    async ([carver, ward]) => {
      const { api } = game.system;
      const hedda = await Actor.create({
        ...game.actors.fromCompendium(await fromUuid(carver)),
        ownership: { default: 3 },
      });
      const sira = actorNamed("Sira");
      const [web] = await sira.createEmbeddedDocuments("Item", [(await fromUuid(ward)).toObject()]);
      const run = async (face, id, options) => {
        practiceTable.faces.splice(0, Infinity, ...Array(60).fill(face));
        return (await api.run(id, { dialog: false, targets: [], ...options })).refused;
      };
      return [
        await run(2, "weaver.carve", { actor: hedda }),
        await run(5, "witch.cast", { source: web }),
        await run(5, "witch.make", { actor: sira, targets: [actorNamed("Toren")] }),
        await run(5, "witch.bind", { actor: sira }),
      ]
        .flat()
        .filter(Boolean);
    },
    [packUuid("weavers/hedda-marl"), packUuid("witch-weaves/ward-web")],
  );
  expect(refused).toEqual([]);

  const console = await openConsole(gm);
  await expect(console).toContainText("7 days");
  const triggers = button(console, "Trigger");
  await expect(triggers).toHaveCount(2);
  for (const index of [1, 0]) {
    const before = await gm.cards().count();
    await triggers.nth(index).click({ modifiers: ["Shift"] });
    await expect(gm.cards()).toHaveCount(before + 1);
  }
});

test("journal links cast, roll, and ask the party for a roll", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.evaluate(async () => {
    const content = "<p>@Check[mind|12]{Steady yourself} @Cast[fireball] @Cast[No Such Spell]</p>";
    await JournalEntry.create({
      name: "The Crypt",
      ownership: { default: 2 },
      pages: [{ name: "Door", type: "text", text: { content } }],
    });
  });
  for (const seat of [gm, player]) {
    await expect.poll(() => seat.evaluate(() => game.journal.size)).toBe(1);
    await seat.evaluate(
      async () => void (await game.journal.getName("The Crypt").sheet.render({ force: true })),
    );
  }

  await button(gm, "Steady yourself").click();
  await expect(gm.locator(".tw-dialog .tw-planned li")).toHaveCount(5);
  await button(gm.locator(".tw-dialog"), "Ask for a roll").click();
  await expect(button(player.lastCard(), "Roll")).toHaveCount(2);
  await player.faces(1, 2, 3);
  await button(player.lastCard().locator(".tw-request", { hasText: "Ilsabet" }), "Roll").click();
  await expect(gm.lastCard()).toContainText("Ilsabet (Success)");
  await button(gm.lastCard(), "Roll for the rest").click();
  await expect(gm.lastCard().locator(".tw-card")).toHaveAttribute("data-state", "done");
  await expect(gm.lastCard().locator(".tw-roll")).toHaveCount(5);

  await player.select("Ilsabet");
  await button(player, "No Such Spell").click();
  await expect(player.locator(".notification")).toContainText("Ilsabet has nothing called “No Such Spell”");
  await button(player, "Steady yourself").click({ modifiers: ["Shift"] });
  await expect(gm.lastCard().locator(".tw-title")).toContainText("Mind (Will)");
  await player.evaluate(async () => {
    const actor = actorNamed("Ilsabet");
    const fireball = actor.items.getName("Fireball");
    const { name, type, system } = fireball.toObject();
    await fireball.update({ "system.state": "scroll" });
    await actor.createEmbeddedDocuments("Item", [{ name, type, system }]);
  });
  await button(player, "fireball").click();
  await expect(player.locator(".tw-dialog .tw-title h1")).toHaveText("Fireball");
  await expect(player.locator(".tw-dialog .tw-go")).toHaveText("Cast");
});

test("a weapon added on a sheet is in its wielder's style", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Sira");
  await tab(sheet, "Gear");
  const { length } = (await gm.actor("Sira")).items;
  await button(section(sheet, "Weapons"), "Add").click();
  await expect.poll(async () => (await gm.actor("Sira")).items[length]?.system.style).toBe("d6");
});

test("a table can hide the traditions that it does not play", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await tab(gm, "Compendia");
  await expect(gm.locator('[data-pack="triweave.witch-weaves"]')).toBeVisible();
  await gm.evaluate(() => game.settings.set("triweave", "show_witch", false));
  await expect(gm.locator('[data-pack^="triweave.witch"]')).toHaveCount(0);
  await expect(gm.locator('[data-pack="triweave.weaver-spells"]')).toBeVisible();

  await tab(gm, "Actors");
  await gm
    .getByRole("button", { name: /Create/ })
    .first()
    .click();
  await expect(gm.locator("select[name=type] option")).toHaveText(["Weaver", "Caster", "NPC"]);
});

test.describe("a new world", () => {
  test.use({ tableOptions: { seed: { users: [{ name: "Gamemaster", role: 4 }, { name: "Player 1" }] } } });

  test("greets the GM once, and the first spell is three clicks away", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await expect(gm.lastCard()).toContainText("Welcome to Triweave");
    await gm.reload();
    await expect(gm.cards()).toHaveCount(1);

    await button(gm.lastCard(), "Import characters and start").click();
    const sheet = gm.locator(".tw-actor");
    await sheet.locator("[data-item] button.tw-name").first().click();
    await gm.locator(".tw-go.primary").click();
    await expect(gm.lastCard().locator(".tw-verdict")).toBeVisible();
    expect(await gm.evaluate(() => game.system.api.read(game.messages.contents.at(-1)))).toMatchObject({
      procedure: "weaver.cast",
    });
    await expect(gm.locator(".application", { hasText: "Triweave Guide" })).toHaveCount(1);

    const imported = await gm.evaluate(() => game.actors.size);
    expect(imported).toBe(10);
    await button(gm.cards().first(), "Import characters and start").click();
    await expect(sheet).toBeVisible();
    expect(await gm.evaluate(() => game.actors.size)).toBe(imported);
    await expect((await table.seat("Player 1")).getByText("Welcome to Triweave")).toHaveCount(0);
  });
});
