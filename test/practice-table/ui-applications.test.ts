import { expect } from "@playwright/test";
import { test } from "vitest";
import { sketchTables } from "./ui-system/index.ts";

const layTable = await sketchTables();

test("a sheet saves on change, keeps its focus and tab over a render, and is read-only for an observer", async () => {
  const { seat } = await layTable();
  const [gm, player] = [await seat("Gamemaster"), await seat("Player 1")];
  const sheet = await player.openSheet("Ada");
  await expect(sheet).toHaveClass("application sheet sketch");
  await sheet.getByLabel("Name").fill("<i>Ada</i>");
  await player.keyboard.press("Tab");
  await expect(sheet.locator(".window-title")).toHaveText("Hero: <i>Ada</i>");
  await expect(sheet.getByLabel("Life")).toBeFocused();
  await sheet.getByRole("button", { name: "Greet" }).click();
  await expect(player.locator(".notification.info")).toHaveText("Hello, <i>Ada</i>");

  await sheet.getByText("Story").click();
  await sheet.getByRole("button", { name: "Edit text" }).click();
  await player.keyboard.type("Cry [[shout Havoc]]");
  await sheet.getByRole("button", { name: "Save text" }).click();
  await sheet.locator("enriched-content").getByText("Havoc").click();
  await expect(player.getByText("Shouted")).toBeVisible();
  await player.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);

  await player.evaluate(() =>
    game.actors
      .getName("Thug")
      .sheet.render({ force: true })
      .then(() => {}),
  );
  await expect(player.locator(".notification.warning")).toContainText("permission");
  await gm.evaluate(() =>
    game.actors
      .getName("Thug")
      .update({ "ownership.default": 2 })
      .then(() => {}),
  );
  await expect(player.getByRole("button", { name: "Open sheet of Left" })).toBeVisible();
  const watched = await player.openSheet("Left");
  await expect(watched.getByLabel("Life")).toBeDisabled();
  await expect(watched.getByRole("button", { name: "Greet" })).toBeDisabled();
});

test("a window is dragged and resized, and tooltips tell keys from text", async () => {
  const gm = await (await layTable()).seat("Gamemaster");
  const sheet = await gm.openSheet("Ada");
  const drag = async (selector, dx, dy) => {
    const { x, y, width, height } = await sheet.locator(selector).boundingBox();
    await gm.mouse.move(x + width / 2, y + height / 2);
    await gm.mouse.down();
    await gm.mouse.move(x + width / 2 + dx, y + height / 2 + dy);
    await gm.mouse.up();
  };
  await drag(".window-title", -100, -50);
  await drag(".window-resize-handle", 60, 40);
  expect(await sheet.boundingBox()).toEqual({ x: 190, y: 150, width: 460, height: 440 });
  await sheet.getByText("Keyed").hover();
  await expect(gm.locator("#tooltip b")).toHaveText("bold");
  await sheet.getByText("Plain").hover();
  await expect(gm.getByRole("tooltip")).toHaveText("<b>plain</b>");
});

test("items are dragged from a compendium, sorted on the sheet, and dropped on the hotbar", async () => {
  const player = await (await layTable()).seat("Player 1");
  const sheet = await player.openSheet("Ada");
  await player.getByRole("tab", { name: "Compendia" }).click();
  await player.getByRole("button", { name: "Tools" }).click();
  const pack = player.getByRole("dialog", { name: "Tools" });
  await expect(pack.locator("[data-folder-id] .entry-name")).toHaveText(["Rope"]);
  const rows = sheet.locator("[data-item-id]");
  await pack.getByRole("button", { name: "Rope" }).dragTo(sheet);
  await expect(rows).toHaveText(["Rope"]);
  await pack.getByRole("searchbox").pressSequentially("lam");
  await expect(pack.locator(".entry-name")).toHaveText(["Lamp"]);
  await pack.getByRole("button", { name: "Lamp" }).dragTo(sheet);
  await expect(rows).toHaveText(["Rope", "Lamp"]);
  await rows.last().dragTo(rows.first());
  await expect(rows).toHaveText(["Lamp", "Rope"]);

  await player.evaluate(() => {
    Hooks.on("hotbarDrop", (_bar, { uuid }, slot) => {
      const command = `ui.notifications.info(fromUuidSync("${uuid}").name + " used")`;
      void Macro.create({ name: "Use", type: "script", command }).then((macro) =>
        game.user.assignHotbarMacro(macro, slot),
      );
      return false;
    });
  });
  await rows.first().dragTo(player.locator('[data-slot="3"]'));
  await player.getByRole("button", { name: "Slot 3: Use" }).click();
  await expect(player.getByText("Lamp used")).toBeVisible();
});

test("a part with two roots, an unloaded partial or a removed helper fails to render", async () => {
  const gm = await (await layTable()).seat("Gamemaster");
  const render = (name) =>
    gm.evaluate(async (template) => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Broken extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template } };
      }
      await new Broken().render({ force: true });
    }, `systems/sketch/${name}.hbs`);
  await expect(render("two-roots")).rejects.toThrow("single HTML element");
  await expect(render("unloaded")).rejects.toThrow("could not be found");
  await expect(render("old-helper")).rejects.toThrow('Missing helper: "select"');
  await expect(gm.evaluate(() => foundry.applications.ux.ContextMenu)).rejects.toThrow("does not implement");
});

test("a dialog is sanitised, returns typed form data, and resolves null when dismissed", async () => {
  const gm = await (await layTable()).seat("Gamemaster");
  const content = `<img alt="" onerror="alert(1)"><input name="a.n" type="number"><input name="t" value="x" readonly>
    <input name="off" value="x" disabled><input name="box" type="checkbox" checked>
    <input name="r" type="radio" value="1"><input name="r" type="radio" value="2" data-dtype="Number" checked>`;
  const answer = gm.evaluate((html) => foundry.applications.api.DialogV2.input({ content: html }), content);
  await expect(gm.locator("dialog img:not([onerror])")).toHaveCount(1);
  await gm.locator('[name="t"]').press("Enter");
  expect(await answer).toEqual({ "a.n": null, t: "x", box: true, r: 2 });

  const confirm = () => gm.evaluate(() => foundry.applications.api.DialogV2.confirm({ modal: true }));
  const [refused] = await Promise.all([
    confirm(),
    gm.getByRole("button", { name: "No", exact: true }).click(),
  ]);
  const [dismissed] = await Promise.all([confirm(), gm.getByRole("button", { name: "Yes" }).press("Escape")]);
  expect([refused, dismissed]).toEqual([false, null]);
});

test("a journal hides secrets from readers and links to a table, and an effect's changes are edited", async () => {
  const { seat } = await layTable();
  const [gm, player] = [await seat("Gamemaster"), await seat("Player 1")];
  await gm.evaluate(async () => {
    const ownership = { default: 2 };
    const table = await RollTable.create({
      name: "Omens",
      ownership,
      results: [{ name: "Crow", range: [1, 3] }],
    });
    const content = `<p>See ${table.link}.</p><section class="secret">Trap</section>`;
    await JournalEntry.create({ name: "Lore", ownership, pages: [{ name: "Signs", text: { content } }] });
    const system = { changes: [{ key: "system.life.max", value: 1, phase: "final" }] };
    const effect = await ActiveEffect.create({ name: "Vigour", system }, { parent: actorNamed("Ada") });
    await effect.sheet.render({ force: true });
  });
  await player.getByRole("tab", { name: "Journal" }).click();
  await player.getByRole("button", { name: "Lore" }).click();
  await expect(player.locator("[data-page-id]")).toHaveText("SignsSee Omens.");
  await player.getByText("Omens").click();
  await expect(player.getByRole("row", { name: "1–3 Crow" })).toBeVisible();

  await gm.getByLabel("Value").fill("5");
  await gm.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => player.read("Ada", "system.life.max")).toBe(15);
  expect((await gm.actor("Ada")).effects[0].system.changes).toMatchObject([{ phase: "final" }]);
});
