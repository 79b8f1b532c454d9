import { AxeBuilder } from "@axe-core/playwright";
import { button, closeWindow, expect, onEachTab, rowOf, test } from "./support/index.ts";

const LONG = "Wolfeschlegelsteinhausenbergerdorff the Unquenchable, Last of Her Line";
const CASTS = [
  { actor: "Ilsabet", item: "Fireball" },
  { actor: "Sira", item: "Hex of Faltering" },
  { actor: "Toren", item: "Substance Spike" },
];

const shrink = (window) =>
  window.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ width: 1 }));

async function openItem(seat, actor, item) {
  const id = await seat.evaluate(
    async (names) => {
      const { sheet } = actorNamed(names.actor).items.find(({ name }) => name.startsWith(names.item));
      await sheet.render({ force: true });
      return sheet.element.id;
    },
    { actor, item },
  );
  return seat.locator(`[id="${id}"]`);
}

/** Shows each tradition's tabs, item sheet, dialog and card to `check`, with the window that holds them. */
async function tour(gm, check) {
  await gm.target("Vis Renegade");
  for (const { actor, item } of CASTS) {
    const sheet = await gm.openSheet(actor);
    await onEachTab(sheet, () => check(sheet));
    await button(sheet, "Edit").click();
    await expect(button(sheet, "Play")).toBeVisible();
    await onEachTab(sheet, () => check(sheet, { editing: true }));
    await sheet.getByRole("tab").first().click();
    await button(rowOf(sheet, item).first(), "Cast").click();
    const dialog = gm.locator(".tw-dialog");
    await dialog.locator("summary").first().click();
    await closeWindow(sheet);
    await check(dialog);
    await gm.faces(...Array(30).fill(4));
    await dialog.locator(".tw-go").click();
    await expect(dialog).toBeHidden();
    await expect(gm.lastCard()).toContainText(item);
    await check(gm.lastCard());
    const itemSheet = await openItem(gm, actor, item);
    await check(itemSheet);
    await closeWindow(itemSheet);
  }
  const npc = await gm.openSheet("Bandit 1");
  await check(npc);
  await closeWindow(npc);
  await gm.evaluate(() => game.system.api.console());
  await check(gm.locator("#triweave-console"));
}

test("axe finds nothing wrong, in either theme", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  // The builder would load axe afresh for each of some hundred scans.
  await new AxeBuilder({ page: gm }).setLegacyMode().include(".chat-scroll").withRules("region").analyze();
  await tour(gm, async (within, { editing = false } = {}) => {
    const violations = await within.locator(".tw").evaluate(
      async (root, themes) => {
        const themed = root.closest(".theme-light, .theme-dark");
        const found = [];
        for (const [index, theme] of themes.entries()) {
          for (const other of ["light", "dark"]) themed.classList.toggle(`theme-${other}`, other === theme);
          // Only colour differs between the themes. The page's landmarks are Foundry's.
          const rules = index ? { runOnly: ["color-contrast"] } : { rules: { region: { enabled: false } } };
          const results = await axe.run(root, { ...rules, resultTypes: ["violations"] });
          if (!results.passes.length) found.push("axe checked nothing");
          found.push(
            ...results.violations.flatMap(({ id, nodes }) =>
              nodes.map(({ html }) => `${theme} ${id}: ${html}`),
            ),
          );
        }
        return found;
      },
      editing ? ["dark"] : ["dark", "light"],
    );
    expect.soft(violations).toEqual([]);
  });
});

test("nothing overflows sideways, with long names, at the smallest size or in the sidebar", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(
    async ({ casts, long }) => {
      for (const { actor, item } of casts) {
        const presets = [{ name: long, procedure: "common.roll", choices: "{}" }];
        await actorNamed(actor)
          .items.getName(item)
          .update({ name: `${item} ${long}`, "system.presets": presets });
        await actorNamed(actor).update({ name: `${actor} ${long}` });
      }
    },
    { casts: CASTS, long: LONG },
  );
  await gm.addStyleTag({ content: ".tw-row { content-visibility: visible !important }" });
  await tour(gm, async (within) => {
    if (await within.evaluate((element) => element.matches(".application"))) await shrink(within);
    else expect((await within.boundingBox()).width).toBeLessThanOrEqual(300);
    const spilling = await within
      .locator(".tw")
      .evaluate((root) =>
        [
          root,
          ...root.querySelectorAll(
            ".tw-panel, .tw-side, .tw-tabs, .tw-row, .tw-stat, .tw-button, .tw-line, .tw-footer",
          ),
        ]
          .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
          .map(({ className, textContent }) => `${className}: ${textContent.trim().slice(0, 40)}`),
      );
    expect.soft(spilling).toEqual([]);
  });
});
