import {
  attackBy,
  cardAt,
  effectsOf,
  ENTRIES,
  expect,
  expectOf,
  expectState,
  itemRow,
  press,
  section,
  soloSeed,
  stored,
  test,
  times,
  TRADITIONS,
  undo,
  use,
  WITCH,
} from "./support/index.ts";

const MISTYPED = [
  { type: "weaver", system: { er: { value: "7 or so" } }, pool: "er", is: 7 },
  { type: "witch", system: { cp: { value: "3" }, attributes: { strength: "strong" } }, pool: "cp", is: 3 },
  { type: "caster", system: { vis: { value: "40.5 Vis" }, hp: { max: "" } }, pool: "vis", is: 41 },
  { type: "npc", system: { hp: { value: "lots" }, armour: "-2" }, pool: "hp", is: 10 },
];

const seed = soloSeed();
seed.actors.push(...MISTYPED.map(({ type, system }) => ({ name: `Old ${type}`, data: { type, system } })));
test.use({ tableOptions: { seed } });

test("Scenario 15: a stored actor with text in a number field still opens", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  for (const { type, pool, is } of MISTYPED) {
    const sheet = await gm.openSheet(`Old ${type}`);
    await expect(sheet.locator(".tw-meter").first()).toBeVisible();
    await expect(sheet).not.toContainText("NaN");
    await expectOf(gm, `Old ${type}`, `${pool}.value`).toBe(is);
  }
});

const METERS = { Ilsabet: ["er", "residue"], Sira: ["wounds", "cp"], Toren: ["hp", "vis"] };

test("Scenario 16: focus and typed text stay while another user updates the actor", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  for (const { name, attack } of TRADITIONS) {
    await itemRow(player, name, attack);
    const sheet = player.locator(".tw-sheet");
    await press(sheet, "Edit");
    const inputs = sheet.locator('.tw-side .tw-meter input[type="number"]');
    const meddle = async (count) => {
      const effect = `Meddling ${count}`;
      await gm.evaluate(
        async (given) => {
          await actorNamed(given.name).update({ "system.notes": given.effect });
          await actorNamed(given.name).createEmbeddedDocuments("ActiveEffect", [{ name: given.effect }]);
        },
        { name, effect },
      );
      await expect(sheet.locator(".tw-conditions")).toContainText(effect);
    };
    await inputs.first().focus();
    for (const index of [0, 1]) {
      await player.keyboard.press("ControlOrMeta+A");
      await player.keyboard.type("0");
      await meddle(index);
      await expect(inputs.nth(index)).toBeFocused();
      await player.keyboard.type("2");
      await expect(inputs.nth(index)).toHaveValue("02");
      await player.keyboard.press("Tab");
      await expect.poll(() => gm.read(name, `system.${METERS[name][index]}.value`)).toBe(2);
    }
  }
});

test("Scenario 17: a Wild Die that throws 6, 6, 2 shows all three and counts each once", async ({
  table,
}) => {
  const player = await table.seat("Player 1");
  for (const entry of Object.keys(ENTRIES)) {
    const id = await attackBy(player, { ...WITCH, entry, faces: [6, 6, 2, ...times(8, 3)] });
    const alter = cardAt(player, id).locator(".tw-roll").first();
    await expect(alter.locator(".tw-die.wild")).toHaveText(["6", "6", "2"]);
    await expect(alter.locator(".tw-total b")).toHaveText(String(14 + 4 * 3 + 2));
    expect(await player.evaluate((card) => game.messages.get(card).rolls[0].total, id)).toBe(28);
  }
});

test("Scenario 18: deleting a running spell, or the target of a waiting card, orphans nothing", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  for (const { name, kept, keeps } of TRADITIONS) {
    await use(player, name, kept, keeps);
    expect(await effectsOf(player, name)).toContain(kept);
    await player.evaluate(
      async (given) => void (await actorNamed(given.name).items.getName(given.kept).delete()),
      { name, kept },
    );
    await expect.poll(() => effectsOf(player, name), name).toEqual([]);
  }

  await gm.updateActor("Maelis", { "system.vis.value": 0 });
  await gm.updateActor("Vis Renegade", { "system.vis.value": 0 });
  for (const [index, tradition] of TRADITIONS.entries()) {
    const target = `Bandit ${index + 1}`;
    await player.target(target);
    const id = await attackBy(player, tradition);
    await expectState(gm, id, "waiting");
    await gm.evaluate(async (name) => void (await tokenNamed(name).document.delete()), target);
    await expectState(player, id, "done");
    await undo(player, id);
  }
});

test("Scenario 19: a weaver's six lasting spells are listed, each with its cost and an End button", async ({
  table,
}) => {
  const player = await table.seat("Player 1");
  const wards = [1, 2, 3, 4, 5, 6].map((count) => `Ward ${count}`);
  await player.evaluate(async (names) => {
    const actor = actorNamed("Ilsabet");
    const [spell, instance] = ["Stoneskin", "Empowerment (Elementalism)"].map((name) =>
      actor.items.getName(name).toObject(),
    );
    const items = names.flatMap((name) => [
      { ...spell, name },
      { ...instance, system: { ...instance.system, independent: true } },
    ]);
    await actor.createEmbeddedDocuments("Item", items);
  }, wards);
  for (const ward of wards) await use(player, "Ilsabet", ward, times(9, 2));
  const kept = section(await player.openSheet("Ilsabet"), "Kept going").locator(".tw-row");
  await expect(kept).toHaveText(wards.map((ward) => new RegExp(`${ward}\\s+\\w.+End`, "s")));
  await press(kept.first(), "End");
  await expect(kept).toHaveCount(5);
});

test("Scenario 20: a blow that knocks someone out ends their magic, and its undo restores it", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const system = { damage: "40", damageType: "stun", level: 50 };
    await actorNamed("Bandit 1").createEmbeddedDocuments("Item", [{ type: "weapon", name: "Cosh", system }]);
  });
  for (const { name, kept, keeps } of TRADITIONS) {
    await gm.target();
    await use(gm, name, kept, keeps);
    const before = await stored(gm, name);
    await gm.target(name);
    const id = await use(gm, "Bandit 1", "Cosh", [10, ...times(9, 2)]);
    await expect(cardAt(gm, id)).toContainText(`${kept} ends: Unconscious`);
    expect(await effectsOf(gm, name)).toEqual(["Unconscious"]);
    await undo(gm, id);
    expect(await stored(gm, name)).toEqual(before);
  }
});
