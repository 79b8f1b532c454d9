/** What core's own windows, tokens and settings do with ours. */
import { expect, test } from "./support/index.ts";

test("a double click on its title folds a window away, and brings it back", async ({ table }) => {
  const player = await table.seat("Player 2");
  const sheet = await player.openSheet("Sira");
  await player.evaluate(() => void Hooks.callAll("triweave.browse", "weave"));
  for (const frame of [player.locator(".tw-browser"), sheet]) {
    await frame.locator(".window-header").dispatchEvent("dblclick");
    await expect(frame.locator(".tw")).toBeHidden();
    const { width, height } = await frame.boundingBox();
    expect([width < 300, height < 50]).toEqual([true, true]);
    await frame.locator(".window-header").dispatchEvent("dblclick");
    await expect(frame.locator(".tw")).toBeVisible();
  }
});

test("a card still draws after its actor's token has been linked", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    await game.system.api.run("common.roll", { actor: actorNamed("Bandit 1"), dialog: false });
    await tokenNamed("Bandit 1").document.update({ actorLink: true });
  });
  await gm.reload();
  await expect(gm.lastCard().locator(".tw-card")).toBeVisible();
});

test("a number typed on a token's bar goes below 0 in GURPS, and is wounds in D6", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const type = async (name, value, isDelta) => {
    await gm.evaluate(
      async ([who, ...typed]) => void (await actorNamed(who).modifyTokenAttribute("hp", ...typed, true)),
      [name, value, isDelta],
    );
    return gm.read(name, "system.hp.value");
  };
  const max = await gm.read("Ilsabet", "system.hp.max");
  expect(await type("Ilsabet", -max - 5, true)).toBe(-5);
  expect(await type("Ilsabet", 1, true)).toBe(-4);
  expect(await type("Ilsabet", 99, false)).toBe(max);
  expect(await type("Toren", -999, true)).toBe(0);

  await gm.updateActor("Bandit 1", { "system.style": "d6" });
  expect(await type("Bandit 1", -2, true)).toBe(3);
  expect(await type("Bandit 1", 4, false)).toBe(4);
  expect(await gm.read("Bandit 1", "system.wounds.value")).toBe(1);
});

test("a new character's token can see, and core finds both of its bars", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const tokens = await gm.evaluate(async () => {
    const made = {};
    for (const type of ["weaver", "witch", "caster"]) {
      const token = await (await Actor.create({ name: type, type })).getTokenDocument();
      made[type] = [token.sight.enabled, ...["bar1", "bar2"].map((bar) => token.getBarAttribute(bar)?.type)];
    }
    return made;
  });
  expect(tokens).toEqual({
    weaver: [true, "bar", "bar"],
    witch: [true, "bar", "value"],
    caster: [true, "bar", "bar"],
  });
});

test("a number setting keeps within its range whatever is typed", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const store = (typed) =>
    gm.evaluate((value) => game.settings.set("triweave", "visDefenceBase", value), typed);
  expect([await store(150), await store(2.4), await store(-1)]).toEqual([100, 2, 0]);
  await expect((await gm.openSheet("Toren")).locator(".tw-panel")).toBeVisible();
});

test("a sheet gives a condition that has expired before", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const duration = { value: 5, units: "seconds", expiry: null };
    await actorNamed("Sira").createEmbeddedDocuments("ActiveEffect", [
      { name: "Fall", statuses: ["prone"], duration },
    ]);
    await game.time.advance(10);
  });
  await expect.poll(async () => (await gm.actor("Sira")).statuses).toEqual([]);
  const sheet = await gm.openSheet("Sira");
  await sheet.getByRole("tab", { name: "Effects" }).click();
  await sheet.locator(".tw-picker summary").click();
  await sheet.locator(".tw-picker").getByRole("button", { name: "Prone" }).click();
  await expect.poll(async () => (await gm.actor("Sira")).statuses).toEqual(["prone"]);
});
