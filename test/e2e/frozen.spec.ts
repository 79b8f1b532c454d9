/** A world saved by version 1. Every later version must open it whole. */
import { copyFileSync, mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { effectsOf, expect, test as base } from "./support/index.ts";

const FILE = join(import.meta.dirname, "../fixtures/v1/world.json");
const {
  Actor: actors,
  Item: items,
  ChatMessage: messages,
} = JSON.parse(readFileSync(FILE, "utf8")).documents;

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  tableOptions: async ({}, use) => {
    using folder = mkdtempDisposableSync(join(tmpdir(), "triweave-test-"));
    copyFileSync(FILE, join(folder.path, "world.json"));
    await use({ worldDir: folder.path });
  },
});

test("every stored value survives, and every sheet and tab opens", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const loaded = await gm.evaluate(() =>
    [game.actors, game.items, game.messages].map((all) => all.map((document) => document.toObject())),
  );
  expect(loaded).toMatchObject([actors, items, messages]);
  expect(new Set(actors.map(({ type }) => type)).size).toBe(4);
  expect(await gm.read("Bandit 1", "system.hp.value")).toBe(3);

  for (const { name } of actors) {
    const sheet = await gm.openSheet(name);
    await expect(sheet.locator(".tw-row").first()).toBeVisible();
    for (const tab of await sheet.getByRole("tab").all()) {
      await tab.click();
      await expect(tab).toHaveAttribute("aria-selected", "true");
    }
  }
  const drawn = await gm.evaluate(async () => {
    const names = [];
    for (const { sheet } of game.items) {
      await sheet.render({ force: true });
      names.push(sheet.element.querySelector(".tw-title input").value);
      await sheet.close();
    }
    return names;
  });
  expect(drawn).toEqual(items.map(({ name }) => name));
});

test("its cards are drawn, the waiting one goes on, and the done ones undo", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const cards = gm.cards().locator(".tw-card");
  const states = () => cards.evaluateAll((all) => all.map(({ dataset }) => dataset.state));
  await expect.poll(states).toEqual(["done", "done", "done", "waiting"]);
  expect(await effectsOf(gm, "Toren")).toEqual(["Short Sword"]);
  expect(await effectsOf(gm, "Sira")).toEqual(["Veil of Mist"]);

  await cards.last().getByRole("button", { name: "Approve" }).click();
  await expect(cards.last().getByRole("button", { name: "Approve" })).toHaveCount(0);

  for (const index of [2, 1, 0]) {
    await cards.nth(index).getByRole("button", { name: "Undo" }).click();
    await expect(cards.nth(index)).toHaveAttribute("data-state", "undone");
  }
  expect(await effectsOf(gm, "Toren")).toEqual([]);
  expect(await effectsOf(gm, "Sira")).toEqual([]);
  for (const [name, pool] of [
    ["Toren", "vis"],
    ["Ilsabet", "er"],
    ["Bandit 1", "hp"],
  ]) {
    const { value, max } = await gm.read(name, `system.${pool}`);
    expect(value, name).toBe(max);
  }
});
