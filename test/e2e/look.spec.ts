import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./support/index.ts";

const ODD = '<b>"&{{x}} 火球';
const LONG = "Wolfeschlegelsteinhausenbergerdorff the Unquenchable, Last of Her Line";
const CASTS = [
  { actor: "Ilsabet", item: "Fireball" },
  { actor: "Sira", item: "Hex of Faltering" },
  { actor: "Toren", item: "Substance Spike" },
];

const button = (within, name) => within.getByRole("button", { name, exact: true });
const row = (sheet, name) => sheet.locator(".tw-row", { hasText: name }).first();
const close = (window) =>
  window.evaluate(({ id }) =>
    foundry.applications.instances
      .get(id)
      .close()
      .then(() => {}),
  );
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

/** Shows each tab in turn, to `check`. */
async function onEachTab(sheet, check) {
  for (const tab of await sheet.getByRole("tab").all()) {
    await tab.dispatchEvent("click");
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await check();
  }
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
    await button(row(sheet, item), "Cast").click();
    const dialog = gm.locator(".tw-dialog");
    await dialog.locator("summary").first().click();
    await close(sheet);
    await check(dialog);
    await gm.faces(...Array(30).fill(4));
    await dialog.locator(".tw-go").click();
    await expect(dialog).toBeHidden();
    await expect(gm.lastCard()).toContainText(item);
    await check(gm.lastCard());
    const itemSheet = await openItem(gm, actor, item);
    await check(itemSheet);
    await close(itemSheet);
  }
  const npc = await gm.openSheet("Bandit 1");
  await check(npc);
  await close(npc);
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

test("a whole cast takes only the keyboard, which is never left with nothing in focus", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const { keyboard } = gm;
  const tabTo = async (control, key = "Tab") => {
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element.matches(":focus"))) return;
      await keyboard.press(key);
    }
    await expect(control).toBeFocused();
  };
  await gm.target("Vis Renegade");
  const sheet = await gm.openSheet("Ilsabet");
  await sheet.getByRole("tab", { name: "Spells" }).focus();
  for (const [key, name] of [
    ["ArrowRight", "Library"],
    ["ArrowLeft", "Spells"],
  ]) {
    await keyboard.press(key);
    await expect(sheet.getByRole("tab", { name, selected: true })).toBeFocused();
  }

  // Stoneskin adds a section above the button that casts it.
  const dialog = gm.locator(".tw-dialog");
  const stoneskin = button(sheet.locator(".tw-row[data-item]", { hasText: "Stoneskin" }), "Cast");
  await tabTo(stoneskin);
  await keyboard.press("Enter");
  await expect(button(dialog, "Cast")).toBeFocused();
  await gm.faces(3, 3, 3, 6, 6, 6);
  await keyboard.press("Enter");
  await expect(sheet).toContainText("Kept going");
  await expect(stoneskin).toBeFocused();

  await tabTo(button(row(sheet, "Fireball"), "Cast"), "Shift+Tab");
  await keyboard.press("Space");
  await expect(button(dialog, "Cast")).toBeFocused();
  const situation = dialog.getByLabel("Situation");
  await tabTo(situation, "Shift+Tab");
  await keyboard.type("-2");
  await expect(dialog.locator(".tw-planned")).toContainText("Casting 12");
  await expect(situation).toBeFocused();
  await gm.faces(3, 3, 3, 3, 3, 3, 2, 2, 2, 6, 6, 6);
  await keyboard.press("Enter");

  const card = gm.lastCard().locator(".tw-card");
  await expect(card).toContainText("Does Vis Renegade dodge?");
  await expect(card).toBeFocused();
  await tabTo(button(card, "Take the hit"));
  await keyboard.press("Enter");
  await expect(card).toContainText("faces 6 burning damage");
  await expect(card).toBeFocused();
  await tabTo(button(card, "Undo"));
  await keyboard.press("Enter");
  await expect(card).toContainText("Undone");
  await expect(card).toBeFocused();
});

test("what is being typed on a card survives someone else's change to it", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.target("Toren");
  await button(row(await gm.openSheet("Vis Renegade"), "Substance Spike"), "Cast").click();
  await gm.locator(".tw-dialog").getByRole("slider").fill("160");
  await gm.locator(".tw-go").click();
  const how = player.lastCard().getByLabel("How (optional)");
  await how.pressSequentially("a wall of");
  await gm.lastCard().getByLabel("Substance to counter").fill("50");
  await gm.keyboard.press("Tab");
  await expect(player.lastCard()).toContainText("50 Substance");
  await player.keyboard.type(" stone");
  await expect(how).toHaveValue("a wall of stone");
});

test("a spread weave's button says why it must wait, and wakes in its round", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await gm.evaluate(async () => {
    const { id: tokenId, actorId } = tokenNamed("Sira").document;
    const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: canvas.scene.id }]);
    await combat.startCombat();
  });
  await button(row(await player.openSheet("Sira"), "Veil of Mist"), "Cast").click();
  await player.locator(".tw-dialog").getByLabel("Spread").check();
  await player.faces(...Array(20).fill(5));
  await player.locator(".tw-go").click();
  const finish = button(player.lastCard(), "Finish the weave");
  await expect(finish).toHaveAccessibleDescription("This must wait until round 2.");
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await finish.click();
  await expect(player.lastCard()).toContainText(/Veil of Mist\s+added/);
});

test("names show as typed on sheets, dialogs, cards, tooltips, notifications and the hotbar", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const [actor, spell, effect, preset] = ["Actor", "Spell", "Effect", "Preset"].map(
    (kind) => `${kind} ${ODD}`,
  );
  const tooltipOn = async (element) => {
    await element.hover();
    return gm.getByRole("tooltip");
  };
  await gm.evaluate(
    async (names) => {
      const weaver = actorNamed("Ilsabet");
      await weaver.items.getName("Stoneskin").update({ name: names.spell });
      const changes = [{ key: "system.bonus.casting", type: "add", value: -1 }];
      await weaver.createEmbeddedDocuments("ActiveEffect", [{ name: names.effect, system: { changes } }]);
      await weaver.update({ name: names.actor });
    },
    { actor, spell, effect },
  );

  const sheet = await gm.openSheet(actor);
  await expect(sheet.getByRole("heading", { level: 1 }).last()).toHaveText(actor);
  await expect(sheet.locator(".tw-conditions")).toHaveText(effect);
  const spellRow = sheet.locator(".tw-row[data-item]", { hasText: spell });
  await expect(await tooltipOn(button(spellRow, `Open ${spell}`))).toHaveText(`Open ${spell}`);

  await button(spellRow, "Cast").click();
  const dialog = gm.locator(".tw-dialog");
  await expect(dialog.locator(".window-title")).toHaveText(`${actor}: Cast`);
  await expect(dialog.locator(".tw-title h1")).toHaveText(spell);
  await expect(dialog.locator(".tw-planned")).toContainText(effect);
  await dialog.getByText("Save as preset").click();
  await dialog.getByLabel("Preset name").fill(preset);
  await gm.keyboard.press("Enter");
  await expect(gm.locator(".notification")).toContainText(`Saved “${preset}”`);
  await expect(gm.cards()).toHaveCount(0);
  await close(dialog);

  const slot = gm.locator('[data-slot="1"]');
  await button(spellRow, preset).dragTo(slot);
  await expect(slot).toHaveAccessibleName(new RegExp(RegExp.escape(`${spell}: ${preset}`)));
  await gm.faces(3, 3, 3, 6, 6, 6);
  await slot.click();
  const card = gm.lastCard();
  await expect(card.locator(".tw-title")).toHaveText(`${spell}${actor}`);
  await expect(card.locator(".tw-parts")).toContainText(effect);
  await expect(card.locator(".tw-changes")).toContainText(spell);

  await gm.evaluate(
    (name) =>
      actorNamed(name)
        .items.getName("Energy")
        .update({ name })
        .then(() => {}),
    actor,
  );
  await sheet.getByRole("tab", { name: "Weaving" }).click();
  await expect(await tooltipOn(row(sheet, actor).locator("button.tw-stat"))).toContainText(actor);
});

test("an observer reads everything and changes nothing, and a limited user sees only a face", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await gm.updateActor("Ilsabet", { "ownership.default": 2 });
  await gm.updateActor("Toren", { "ownership.default": 1 });
  const player = await table.seat("Player 3");
  const observed = await player.openSheet("Ilsabet");
  await expect(row(observed, "Fireball")).toContainText("3d burning damage");
  await onEachTab(observed, () => expect(observed.locator(".tw :is(input, select):enabled")).toHaveCount(0));
  const limited = (await player.openSheet("Toren")).locator(".tw");
  await expect(limited).toHaveText(/^\s*Toren\s+You know no more than this\.[^\d]*$/);
});
