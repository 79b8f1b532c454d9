import { act, button, enter, expect, row, section, tab, test } from "./support/index.ts";

/** Searches a folded list and picks the entry of this name. */
async function pick(within, list, name) {
  const picker = within.locator(".tw-picker", { hasText: list });
  if (!(await picker.evaluate(({ open }) => open))) await picker.locator("summary").click();
  await picker.getByRole("searchbox").fill(name);
  await picker.getByRole("button").getByText(name, { exact: true }).click();
}

async function build(gm) {
  await gm.getByRole("tab", { name: "Actors" }).click();
  await button(gm, "Create Actor").click();
  const creating = gm.getByRole("dialog");
  await creating.getByLabel("Type").selectOption("weaver");
  await creating.getByLabel("Name").fill("Wren");
  await creating.getByLabel("Name").press("Enter");
  const sheet = gm.locator(".tw-sheet");
  await expect(sheet).toContainText("0 of 150 points");
  if (await button(sheet, "Edit").isVisible()) await button(sheet, "Edit").click();

  await tab(sheet, "Character");
  await enter(section(sheet, "Attributes"), "IQ", 14);
  await expect(sheet).toContainText("80 of 150 points");
  for (const skill of ["Thaumatology", "Symbol Drawing"]) {
    await pick(sheet, "Add a skill", skill);
    await enter(row(sheet, "Skills", skill), "Points", 8);
  }
  await expect(row(sheet, "Skills", "Thaumatology")).toContainText("Level 14");

  await tab(sheet, "Weaving");
  for (const discipline of ["Elementalism", "Essence Carving"]) {
    await pick(sheet, "Add a discipline", discipline);
    await button(section(sheet, "Empowerment"), discipline).click();
    await enter(row(sheet, "Empowerment", discipline), "Level", 4);
  }
  const talent = row(sheet, "Disciplines and Talents", "Elementalism");
  await enter(talent, "Weaving Talent", 3);
  await expect(talent).toContainText("over the cap of 2");
  await enter(talent, "Weaving Talent", 2);
  for (const aspect of ["Energy", "Aggression"]) {
    await pick(sheet, "Add an Aspect", aspect);
    await enter(row(sheet, "Aspects", aspect), "Points", 8);
  }
  await button(row(sheet, "Aspects", "Energy"), "Heat").click();
  await expect(sheet.locator(".tw-row.nested")).toContainText(/Heat.*From points in Energy.*Level 14/s);
  await expect(sheet).toContainText("147 of 150 points");
  await gm.getByRole("tab", { name: "Chat" }).click();
  return sheet;
}

/** Adds a spell and forges an Innate Attack in it. `finish` has the forge before it closes. */
async function forge(sheet, name, aspect, finish) {
  await tab(sheet, "Spells");
  await button(section(sheet, "Spells"), "Add").click();
  const window = sheet.page().locator(".application", { has: sheet.page().locator(".tw-aside") });
  await enter(window, "Name", name);
  await pick(window, "Pick an Aspect", aspect);
  await expect(window).toContainText("A spell of");
  await pick(window, "Pick a base advantage", "Innate Attack (Burning)");
  await expect(window.locator(".tw-aside")).toContainText("Innate Attack (Burning)");
  await finish(window, window.locator(".tw-aside"));
  await window.locator('[data-action="close"]').click();
  await expect(window).toBeHidden();
}

test("a weaver is built, forges, prepares, casts, suffers, meditates and carves", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const pool = (id) => expect.poll(() => gm.read("Wren", `system.${id}.value`));
  const sheet = await build(gm);

  await forge(sheet, "Fireball", "Energy (Heat)", async (window, ledger) => {
    for (const cost of [10, 15]) {
      await button(window, "One level more").click();
      await expect(ledger).toContainText(new RegExp(`\\(Burning\\)\\s*${cost}`));
    }
    await pick(window, "Pick a modifier", "Explosion");
    await expect(ledger).toContainText(
      /Subtotal at −8%\s*14.*Unstable 1.*Full price at −28%\s*11.*fifth\)\s*3/s,
    );
  });
  await forge(sheet, "Ember Rune", "Aggression", (_, ledger) =>
    expect(ledger).toContainText("Preparation Required"),
  );
  await button(sheet, "Play").click();

  await act(gm, button(row(sheet, "Elementalism", "Fireball"), "Transcribe"), []);
  await tab(sheet, "Library");
  await act(gm, button(row(sheet, "Scrolls and books", "Fireball"), "Prepare"), [3, 3, 3], async (dialog) => {
    await dialog.getByLabel("Preparation", { exact: true }).selectOption("temporary");
    await expect(dialog).toContainText("needs an instance of level 11");
    await dialog.getByLabel("Preparation", { exact: true }).selectOption("desperate");
    await expect(dialog).toContainText("good for one casting");
  });
  await expect(section(sheet, "Scrolls and books")).toContainText("No scrolls");

  await tab(sheet, "Spells");
  await gm.target("Vis Renegade");
  const desperate = row(sheet, "Elementalism", "Desperately prepared");
  // The casting, the attack, four dice of damage, and the hidden roll for threats.
  await act(gm, button(desperate, "Cast"), [3, 3, 3, 3, 3, 3, 1, 1, 1, 2, 6, 6, 6], async (dialog) => {
    await dialog.getByText("Enhancements", { exact: true }).click();
    await enter(dialog, "Extra levels", 1);
    await expect(dialog.locator(".tw-planned")).toContainText("Casting 10");
    await button(dialog, "Best odds").click();
    await expect(dialog.locator(".tw-planned")).toContainText("Casting 14");
    await expect(dialog.locator(".tw-costs")).toContainText(/5 ER.*20 Residue/s);
  });
  await pool("er").toBe(5);
  await expect(desperate).toBeHidden();
  await button(gm.lastCard(), "Take the hit").click();
  await expect(gm.lastCard()).toContainText("faces 5 burning damage");
  await expect(sheet).toContainText("Tier 1");

  // A failure that instability makes critical, HT missed by 5, 12 + 2 for backlash, and a harmless 14.
  await act(gm, button(row(sheet, "Elementalism", "Fireball"), "Cast"), [5, 5, 5, 5, 5, 5, 4, 4, 4, 5, 5, 4]);
  await expect(gm.lastCard()).toContainText(/Critical failure.*Severe pain for 5 seconds/s);
  await expect(sheet.locator(".tw-conditions")).toContainText("Severe pain");
  await button(gm, "Forward one minute").click();
  await expect(sheet.locator(".tw-conditions")).toBeHidden();

  await act(gm, button(sheet, "Meditate"), []);
  await pool("er").toBe(12);

  await act(gm, button(row(sheet, "Essence Carving", "Ember Rune"), "Carve"), [3, 3, 3], async (dialog) => {
    await enter(dialog, "Carved on", "The <b>gate</b>");
    await enter(dialog, "Trigger", "A hand on the latch");
  });
  const placed = row(sheet, "Placed carvings", "Ember Rune");
  await expect(placed).toContainText(/The <b>gate<\/b>.*A hand on the latch/s);
  await act(gm, button(placed, "Trigger"), [1, 1, 1, 4]);
  await expect(gm.lastCard()).toContainText("Vis Renegade faces 4 burning damage");
  await expect(placed).toBeHidden();
  await button(gm.lastCard(), "Undo").click();
  await expect(placed).toBeVisible();
});

test("a player saves a preset, casts it from the hotbar, and never sees what noticed", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const er = await player.read("Ilsabet", "system.er.value");
  const fireball = row(await player.openSheet("Ilsabet"), "Elementalism", "Fireball");
  await button(fireball, "Cast").click();
  const dialog = player.locator(".tw-cast");
  await dialog.getByLabel("Energy", { exact: true }).selectOption("x3");
  await dialog.locator(".tw-preset summary").click();
  await dialog.locator(".tw-preset input").fill("Lavish");
  await dialog.locator("[data-preset]").click();
  await player.locator(".tw-dialog").locator('[data-action="close"]').click();

  const slot = player.locator('[data-slot="1"]');
  await button(fireball, "Lavish").dragTo(slot);
  await expect(slot.locator("img")).toBeVisible();
  await player.faces(...Array(12).fill(2));
  await slot.click();
  await expect.poll(() => player.read("Ilsabet", "system.er.value")).toBe(er - 3);
  await expect(gm.lastCard()).toContainText("Something noticed");
  await expect(player.lastCard()).toContainText("Casting");
  await expect(player.lastCard()).not.toContainText(/noticed|Threats/);
});

test("a stable modification waits for the GM, and its quirks stay hidden", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const sheet = await player.openSheet("Ilsabet");
  await button(row(sheet, "Elementalism", "Fireball"), "Design a stable modification").click();
  await tab(sheet, "Library");
  await act(player, button(row(sheet, "Designs", "Fireball"), "Invent"), [], async (dialog) => {
    await expect(dialog).toContainText("Stable modification +5");
    const level = Number(await dialog.locator(".tw-planned b").first().textContent());
    await enter(dialog, "Situation", 9 - level);
    await expect(dialog.locator(".tw-planned b").first()).toHaveText("9");
  });
  // The hours, a roll made exactly, the hidden die, and the kind of each quirk.
  await gm.faces(1, 1, 3, 3, 3, 4, 1, 6);
  await button(gm.lastCard(), "It is sound").click();
  await expect(gm.lastCard()).toContainText(/\+1 energy.*−1 to cast/s);
  await expect(row(sheet, "Scrolls and books", "Fireball")).toBeVisible();
  await expect(player.lastCard()).toContainText("The work takes 4 hours");
  await expect(player.locator("body")).not.toContainText("Quirk");
});
