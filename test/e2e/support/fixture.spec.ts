import { demoSeed, expect, openTable, test } from "./index.ts";

const GUARD = { name: "Gate Guard", data: { type: "npc" }, owners: ["Player 1"] };
const seed = {
  ...demoSeed(),
  users: [{ name: "Gamemaster", role: 4 }, { name: "Player 1" }],
  actors: [GUARD],
  scene: {
    tokens: [
      { actor: GUARD.name, linked: true },
      { actor: GUARD.name, name: "Double", linked: false, x: 200 },
    ],
  },
};
test.use({ tableOptions: { seed } });

test("seats share one world, and can leave and come back", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");

  await player.updateActor("Gate", { "system.hp.value": 7 });
  await gm.updateActor("Double", { "system.hp.value": 2 });
  await expect.poll(() => gm.read("Gate Guard", "system.hp.value")).toBe(7);
  await expect(await player.openSheet("Gate Guard")).toBeVisible();

  await player.target("Double");
  expect(await player.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Double"]);

  await player.faces(6, 5, 4);
  await player.evaluate(async () => void (await new foundry.dice.Roll("3d6").toMessage()));
  await expect(gm.lastCard()).toContainText("15");

  await gm.goOffline();
  await expect.poll(() => player.evaluate(() => game.users.activeGM?.name)).toBeUndefined();
  await gm.reload();
  expect((await gm.actor("Double")).system.hp.value).toBe(2);
});

test("an error in any seat fails the test, unless it is expected", async ({ browser }) => {
  const table = await openTable(browser, { seed });
  const player = await table.seat("Player 1");
  table.expectError(/foreseen/);
  const thrown = player.waitForEvent("pageerror");
  await player.evaluate(() => {
    console.error("foreseen");
    console.error("logged");
    void Promise.reject(new Error("thrown"));
    game.i18n.localize("TRIWEAVE.unwritten");
    document.body.append(" TRIWEAVE.untranslated ");
  });
  await thrown;

  const report = await table[Symbol.asyncDispose]().then(() => "", String);
  for (const cause of ["logged", "thrown", "TRIWEAVE.unwritten", "TRIWEAVE.untranslated"]) {
    expect(report).toContain(cause);
  }
  expect(report).not.toContain("foreseen");
});
