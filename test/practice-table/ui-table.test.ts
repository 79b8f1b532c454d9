import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "vitest";
import { sketchTables } from "./ui-system/index.ts";

const layTable = await sketchTables();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const openTab = (page, name) => page.getByRole("tab", { name }).click();

test("a seat and a theme are kept over a reload, and both themes are accessible", async () => {
  const { url, newPage } = await layTable();
  const page = await newPage();
  const faults = async () =>
    (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => [id, nodes[0].html]);
  await page.goto(url);
  await expect(page.getByRole("heading", { name: "Take a seat" })).toBeVisible();
  expect(await faults()).toEqual([]);
  await page.getByRole("button", { name: /^Gamemaster/ }).click();
  await press(page, "Select Ada");
  expect(await faults()).toEqual([]);
  await press(page, "Switch theme");
  await page.reload();
  await expect(page.getByLabel("Gamemaster is online")).toHaveAttribute("aria-current", "true");
  await expect(page.locator("body")).toContainClass("theme-dark");
  await press(page, "Target Left");
  expect(await faults()).toEqual([]);
  await press(page, "Change seat");
  await expect(page.getByRole("heading", { name: "Take a seat" })).toBeVisible();
});

test("a player targets tokens and sees only what the GM shows", async () => {
  const { seat } = await layTable();
  const [gm, player] = [await seat("Gamemaster"), await seat("Player 1")];
  const targets = () => player.evaluate(() => [...game.user.targets].map(({ name }) => name));
  const left = player.getByRole("listitem", { name: "Left" });
  await press(player, "Target Ada");
  await press(player, "Target Left");
  await player.getByRole("button", { name: "Target Unknown figure" }).click({ modifiers: ["Shift"] });
  expect(await targets()).toEqual(["Left", "Masked"]);
  await expect(player.locator("[data-bar]")).toHaveCount(1);

  await expect(left).toContainText("6 m away");
  await gm.getByLabel("x position of Left").fill("20");
  await gm.keyboard.press("Enter");
  await expect(left).toContainText("20 m away");
  await press(gm, "Manage Left");
  await press(gm, "Dead");
  await expect(left.locator("[data-status-id]")).toHaveText("Dead");
  await press(gm, "Hide");
  await expect(left).toHaveCount(0);
  expect(await targets()).toEqual(["Masked"]);
  await press(gm, "Delete token");
  await expect(gm.getByRole("dialog")).toHaveCount(0);

  await gm.evaluate(() => canvas.scene.delete().then(() => {}));
  await expect(player.getByRole("heading", { name: "No scene" })).toBeVisible();
  expect([await targets(), await player.evaluate(() => canvas.ready)]).toEqual([[], false]);
});

test("the GM creates, places and imports, runs a fight, and moves the clock", async () => {
  const gm = await (await layTable()).seat("Gamemaster");
  await openTab(gm, "Actors");
  await press(gm, "Create Actor");
  await gm.getByRole("dialog").getByLabel("Name").fill("Bea");
  await press(gm, "Confirm");
  await gm.getByRole("form", { name: "Hero: Bea" }).getByLabel("Close Window").click();
  await press(gm, "Place Bea");
  await expect(gm.locator("[data-token-id]")).toHaveCount(4);
  await expect(gm.getByRole("button", { name: "Recruit" })).toHaveCount(1);

  await openTab(gm, "Compendia");
  await press(gm, "Tools");
  await press(gm, "Import Rope");
  await gm.keyboard.press("Escape");
  await openTab(gm, "Items");
  await press(gm, "Delete Rope");
  await press(gm, "Yes");
  await expect(gm.locator("#items [data-entry-id]")).toHaveCount(0);

  await openTab(gm, "Combat");
  await press(gm, "Add all tokens");
  await expect(gm.locator("[data-combatant-id]")).toHaveCount(4);
  await gm.faces(5, 20, 10, 1);
  await press(gm, "Roll initiative");
  await expect(gm.locator("#combat output")).toHaveText(["20", "10", "5", "1"]);
  await press(gm, "Start combat");
  await press(gm, "Next turn");
  await expect(gm.locator("#combat [aria-current] output")).toHaveText("10");
  await press(gm, "End combat");
  await expect(gm.locator("[data-combatant-id]")).toHaveCount(0);

  await press(gm, "Forward one day");
  await expect(gm.getByLabel("World clock")).toContainText("Day 2, 00:00:00");
  await press(gm, "Back one minute");
  await expect(gm.getByLabel("World clock")).toContainText("Day 1, 23:59:00");
  await openTab(gm, "Settings");
  await gm.getByLabel("Pace").selectOption("Fast");
  await expect.poll(() => gm.evaluate(() => game.settings.get("sketch", "pace"))).toBe("fast");
});

test("chat keeps text as text, hides whispers, and shows the latest render of a message", async () => {
  const { seat } = await layTable();
  const [gm, player] = [await seat("Gamemaster"), await seat("Player 1")];
  await gm.getByLabel("Message mode").selectOption("Only me");
  await gm.getByLabel("Chat message").fill("<b>hush</b>");
  await gm.keyboard.press("Enter");
  await expect(gm.lastCard().locator(".message-content")).toHaveText("<b>hush</b>");
  await gm.evaluate(() => new Roll("1d6").toMessage({}, { messageMode: "gm" }).then(() => {}));
  await expect(player.cards().locator(".dice-total")).toHaveText(["?"]);
  await expect(player.cards()).toHaveCount(1);

  await player.evaluate(async () => {
    const message = await ChatMessage.create({ content: "first" });
    const slow = Promise.withResolvers<void>();
    const stale = message.renderHTML();
    message.renderHTML = () => slow.promise.then(() => stale);
    const late = ui.chat.updateMessage(message);
    delete message.renderHTML;
    await message.update({ content: "second" });
    await new Promise((resolve) => setTimeout(resolve));
    slow.resolve();
    await late;
  });
  await expect(player.lastCard().locator(".message-content")).toHaveText("second");
  await player.lastCard().getByLabel("Delete message").click();
  await expect(gm.cards()).toHaveCount(2);
});

test("the log opens on its last 50 messages and draws more on scrolling up", async () => {
  const gm = await (await layTable()).seat("Gamemaster");
  await gm.evaluate(async () => {
    await ChatMessage.createDocuments(
      Array.from({ length: 70 }, (_, index) => ({ content: `Line ${index + 1}` })),
    );
  });
  await gm.reload();
  await expect(gm.cards()).toHaveCount(50);
  await expect(gm.getByText("Line 70")).toBeInViewport();
  await gm.getByRole("log").evaluate((log) => log.scrollTo({ top: 0 }));
  await expect(gm.cards()).toHaveCount(70);
  await expect(gm.getByText("Line 21")).toBeInViewport();
});
