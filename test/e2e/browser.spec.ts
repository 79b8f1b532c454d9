import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { example } from "../cli/support.ts";
import {
  button,
  choose,
  close,
  confirmImport,
  fromDirectory,
  fromMenu,
  grimoire,
  names,
  paste,
  pick,
  press,
  row,
  section,
  spell,
  status,
} from "./sharing-support.ts";
import { expect, test } from "./support/index.ts";

test("the browser searches through slips, filters, and follows the world", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 3");
  const fetched: string[] = [];
  player.on("response", async (response) => {
    if (response.url().endsWith(".js")) fetched.push(await response.text());
  });
  const browser = await fromDirectory(player, "Browse");
  await expect(browser.getByLabel("Search")).toBeFocused();
  await expect(browser.locator("[data-item]")).toHaveCount(25);
  await press(browser, "Show more");
  await expect.poll(() => browser.locator("[data-item]").count()).toBeGreaterThan(100);
  expect(fetched.join()).toContain("triweave-browser");
  expect(fetched.join()).not.toMatch(/triweave-grimoire|allowedTags|delimitersToGuess/);

  const search = browser.getByLabel("Search");
  for (const query of ["firebal", "FIERBALL"]) {
    await search.clear();
    await search.pressSequentially(query);
    await expect(names(browser).first()).toHaveText("Fireball");
  }
  await search.fill("lash lightning");
  await expect(names(browser)).toHaveText(["Lightning Lash"]);
  await search.fill('(["\\*');
  await expect(browser).toContainText("Nothing matches");

  const importer = await fromDirectory(gm, "Import");
  const own = (name, flat, aspect) =>
    spell(name, { discipline: "Candles", aspects: [{ name: aspect }], base: { flat } });
  await paste(
    importer,
    grimoire("Mine", own("Séance", 10, "Wax"), own("Свеча", 40, "Wax"), own("Pyre", 200, "Wick")),
  );
  await confirmImport(importer, 3);
  await search.fill("seance");
  await expect(row(browser, "Séance")).toContainText("Mine");
  await search.fill("свеч");
  await expect(names(browser)).toHaveText(["Свеча"]);
  await search.clear();
  await pick(browser, "Discipline", "Candles");
  await expect(names(browser)).toHaveText(["Pyre", "Séance", "Свеча"]);
  await browser.getByLabel("Price from").fill("5");
  await expect(names(browser)).toHaveText(["Pyre", "Свеча"]);
  await browser.getByLabel("Price to").fill("20");
  await expect(names(browser)).toHaveText(["Свеча"]);
  await pick(browser, "Aspect", "Wick");
  await expect(status(browser)).toHaveText("Found: 0");

  await pick(browser, "Tradition", "Witch");
  await expect(row(browser, "Bind Spirit")).toBeVisible();
  await gm.evaluate(async () => {
    await Item.create({ name: "A Secret Weave", type: "weave" });
    await Item.create({ name: "A Shared Weave", type: "weave", ownership: { default: 2 } });
  });
  await expect(row(browser, "A Shared Weave")).toContainText("World items");
  await expect(row(browser, "A Secret Weave")).toHaveCount(0);
  await gm.evaluate(() => game.settings.set("triweave", "show_witch", false));
  await expect(browser.getByLabel("Tradition").locator("option")).toHaveText(["Any", "Caster", "Weaver"]);
});

test("a weaver browses for what they can learn, and adds by button and by drag", async ({ table }) => {
  const player = await table.seat("Player 1");
  const sheet = await player.openSheet("Ilsabet");
  await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 0 }));
  await button(sheet, "Browse").first().click();
  const browser = player.locator(".tw-browser");
  await browser.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 770 }));
  await expect(browser.getByLabel("Type")).toHaveValue("spell");
  await expect(browser.locator(".tw-problem").first()).toBeVisible();

  await browser.getByLabel("Can learn or prepare").check();
  await expect(browser.locator(".tw-problem")).toHaveCount(0);
  await expect(button(row(browser, "Fireball"), "Has it")).toBeDisabled();
  // Her one Empowerment, in Elementalism, is worth 16 points.
  const prices = await browser.locator(".tw-stat", { hasText: "Price" }).locator("b").allTextContents();
  expect(Math.max(...prices.map(Number))).toBeLessThanOrEqual(16);
  expect(new Set(await browser.locator(".tw-tag.accent").allTextContents())).toEqual(
    new Set(["Elementalism"]),
  );

  const [added, scroll, dragged] = await names(
    browser.locator(".tw-row", { has: button(player, "Add") }),
  ).allTextContents();
  await button(row(browser, added), "Add").dblclick();
  await press(browser, `Add ${scroll} as a scroll, to learn or prepare`);
  await row(browser, dragged).locator("img").hover();
  await row(browser, dragged).dragTo(sheet.locator(".tw-side"));
  const held = async () =>
    (await player.actor("Ilsabet")).items
      .filter(({ name }) => [added, scroll, dragged].includes(name))
      .map(({ name, system, _stats }) => [
        name,
        system.state,
        _stats.compendiumSource.includes("weaver-spells"),
      ]);
  await expect.poll(held).toEqual([
    [added, "known", true],
    [scroll, "scroll", true],
    [dragged, "known", true],
  ]);

  await sheet.getByRole("tab", { name: "Gear" }).click({ position: { x: 4, y: 4 } });
  await press(section(sheet, "Weapons"), "Browse");
  await expect(browser.getByLabel("Type")).toHaveValue("weapon");
  await press(row(browser, "Broadsword").first(), "Add");
  await expect(row(sheet, "Broadsword")).toHaveCount(1);
});

test("a witch's ethic decides what she can learn", async ({ table }) => {
  const player = await table.seat("Player 2");
  await player.updateActor("Sira", { "system.ethic": "nightsister" });
  const browser = await fromDirectory(player, "Browse");
  await pick(browser, "For", "Sira");
  await browser.getByLabel("Can learn or prepare").check();
  await expect(row(browser, "Borrowed Will")).toBeVisible();
  await expect(browser.locator(".tw-stat")).toHaveCount(0);
  await player.updateActor("Sira", { "system.ethic": "bookOfLaw" });
  await expect(row(browser, "Borrowed Will")).toHaveCount(0);
  await browser.getByLabel("Can learn or prepare").uncheck();
  await browser.getByLabel("Search").fill("borrowed will");
  await expect(row(browser, "Borrowed Will")).toContainText("Book of Law");
});

test("a caster's masteries decide what they can learn", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const { name: mastery } = actorNamed("Toren").items.find(({ type }) => type === "mastery");
    const technique = (level) => ({ name: `Feat ${level}`, type: "technique", system: { mastery, level } });
    await Item.createDocuments([technique(1), technique(99)]);
  });
  const browser = await fromDirectory(gm, "Browse", "items");
  await expect(row(browser, "Bastion Stone")).toBeVisible();
  await pick(browser, "For", "Toren");
  await expect(row(browser, "Bastion Stone")).toHaveCount(0);
  await browser.getByLabel("Search").fill("feat");
  await expect(row(browser, "Feat 99").locator(".tw-problem")).toContainText("99");
  await browser.getByLabel("Can learn or prepare").check();
  await expect(row(browser, "Feat 99")).toHaveCount(0);
  await expect(row(browser, "Feat 1")).toBeVisible();
});

for (const colorScheme of ["light", "dark"] as const)
  test(`the sharing windows are accessible and fit their smallest size, ${colorScheme}`, async ({
    table,
  }) => {
    const gm = await table.seat("Gamemaster", { colorScheme });
    async function inspect(window, name) {
      await window.locator(".tw-foot").waitFor();
      const { violations } = await new AxeBuilder({ page: gm })
        .setLegacyMode()
        .include(".tw-sharing .window-content")
        .analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
      await window.screenshot({ path: test.info().outputPath(`${name}.png`) });
      await window.evaluate(
        ({ id }) => void foundry.applications.instances.get(id).setPosition({ width: 1, height: 1 }),
      );
      await window.screenshot({ path: test.info().outputPath(`${name}-small.png`) });
      const panel = await window
        .locator(".tw-panel")
        .evaluate((list) => [list.clientHeight, list.scrollWidth - list.clientWidth]);
      expect(panel[0]).toBeGreaterThan(120);
      expect(panel[1]).toBe(0);
      await close(window);
    }

    const importer = await fromDirectory(gm, "Import");
    await gm.locator("#sidebar").screenshot({ path: test.info().outputPath("sidebar.png") });
    await inspect(importer, "empty");
    await fromDirectory(gm, "Import");
    const book = JSON.parse(readFileSync(example("grimoire.json"), "utf8"));
    book.entries.push(spell("Dud", { base: {} }));
    await choose(importer, "lamplighter.json", JSON.stringify(book));
    await expect(status(importer)).toHaveText("To write: 6");
    await inspect(importer, "import");

    const browser = await fromDirectory(gm, "Browse");
    await pick(browser, "For", "Ilsabet");
    await pick(browser, "Tradition", "Weaver");
    await inspect(browser, "browser");

    await gm.evaluate(
      async () => void (await actorNamed("Ilsabet").items.getName("Gust").update({ "system.talent": 3 })),
    );
    const sheet = await gm.openSheet("Ilsabet");
    await inspect(await fromMenu(gm, sheet, "Export"), "export");
    const refresher = await fromMenu(gm, sheet, "Refresh");
    await expect(status(refresher)).toHaveText("To write: 1");
    await inspect(refresher, "refresh");
  });

test("a spell keeps its details in the browser once it has been fetched", async ({ table }) => {
  const player = await table.seat("Player 3");
  const described = async () => {
    const browser = await fromDirectory(player, "Browse");
    await browser.getByLabel("Search").fill("fireball");
    await expect(row(browser, "Fireball").first()).toContainText("Energy");
    await close(browser);
  };
  await described();
  await player.evaluate(async () => void (await game.packs.get("triweave.weaver-spells").getDocuments()));
  await described();
});
