import {
  choose,
  close,
  confirmImport,
  fromDirectory,
  fromMenu,
  grimoire,
  itemsNamed,
  names,
  paste,
  press,
  section,
  spell,
} from "./sharing-support.ts";
import { expect, test } from "./support/index.ts";

const character = (iq: number, levels: number) =>
  JSON.stringify({
    version: 5,
    profile: { name: "Oriel" },
    total_points: 100 + iq,
    attributes: [
      { attr_id: "iq", calc: { value: iq } },
      { attr_id: "hp", calc: { value: iq } },
    ],
    traits: [
      {
        name: "Weaving Empowerment (Elementalism)",
        base_points: 4,
        can_level: true,
        points_per_level: 2,
        levels,
      },
      { name: "Scorch", can_level: true, points_per_level: 5, levels, tags: ["Spells", "Heat"] },
    ],
    skills: [{ name: "Stealth", difficulty: "dx/a", points: levels }],
    spells: [{ name: "Light" }],
    equipment: [{ description: "Rope", quantity: levels }],
  });

test("Scenario 13: importing over a GCS character keeps their portrait and what was added in Foundry", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const importer = await fromDirectory(gm, "Import");
  await choose(importer, "oriel.gcs", character(12, 2));
  await expect(section(importer, "Not carried over, or altered")).toContainText("Light");
  await confirmImport(importer, 5);

  const img = (await gm.actor("Ilsabet")).img;
  await gm.updateActor("Oriel", { img, "system.notes": "<p>Owes money.</p>", "system.hp.value": 3 });
  await gm.evaluate(() =>
    actorNamed("Oriel")
      .createEmbeddedDocuments("Item", [{ name: "Locket", type: "gear" }])
      .then(() => {}),
  );
  await choose(importer, "oriel.gcs", character(14, 4));
  await expect(names(section(importer, "Kept, though not in the file"))).toHaveText(["Locket"]);
  await confirmImport(importer, 0, 5);

  const oriel = await gm.actor("Oriel");
  expect(oriel).toMatchObject({
    img,
    system: { attributes: { iq: 14 }, hp: { value: 3 }, notes: "<p>Owes money.</p>" },
  });
  expect(oriel.items).toHaveLength(5);
  expect(await itemsNamed(gm, "Oriel", "Scorch")).toMatchObject([{ system: { base: { levels: 4 } } }]);
  expect(await gm.evaluate(() => game.actors.filter(({ name }) => name === "Oriel").length)).toBe(1);
});

test("GCS modifiers join the forge's catalogue", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Ilsabet");
  const importer = await fromDirectory(gm, "Import");
  await choose(
    importer,
    "Mine.adm",
    JSON.stringify({ version: 5, rows: [{ name: "Smoky", cost_adj: "-15%" }] }),
  );
  await confirmImport(importer, 1);
  await close(importer);
  await press(sheet, "Open Fireball");
  await gm.getByText("Pick a modifier").click();
  await expect(gm.locator(".tw-item .tw-picker li", { hasText: "Smoky" })).toContainText("15%");
});

test("Scenario 14: refreshing keeps preparation, quirks and notes, and leaves a renamed copy alone", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const importer = await fromDirectory(gm, "Import");
  await paste(importer, grimoire("Mine", spell("Ember")));
  await confirmImport(importer, 1);
  const personal = {
    state: "temporary",
    slot: "abc",
    quirks: [{ kind: "skill", shown: true }],
    notes: "Mine",
  };
  await gm.evaluate(async (system) => {
    const [original] = await game.packs.find(({ title }) => title === "Mine").getDocuments();
    const copy = () => game.items.fromCompendium(original);
    await actorNamed("Ilsabet").createEmbeddedDocuments("Item", [
      foundry.utils.mergeObject(copy(), { system }),
      foundry.utils.mergeObject(copy(), { system: { state: "scroll" } }),
      { ...copy(), name: "My Ember" },
    ]);
  }, personal);
  await paste(importer, grimoire("Mine", spell("Ember", { base: { flat: 20 } })));
  await confirmImport(importer, 0, 1);

  const player = await table.seat("Player 1");
  const refresher = await fromMenu(player, await player.openSheet("Ilsabet"), "Refresh from compendia");
  await expect(refresher.locator(".tw-row", { hasText: "Replaces My Ember" })).toContainText("Left out");
  await confirmImport(refresher, 0, 2, "Refresh");
  expect(await itemsNamed(player, "Ilsabet", "Ember")).toMatchObject([
    { system: { base: { flat: 20 }, ...personal } },
    { system: { base: { flat: 20 }, state: "scroll" } },
  ]);
  expect(await itemsNamed(player, "Ilsabet", "My Ember")).toMatchObject([{ system: { base: { flat: 10 } } }]);
});

test("refreshing tells namesakes apart, and leaves a weaver's modified spell alone", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const importer = await fromDirectory(gm, "Import");
  await paste(importer, grimoire("Mine", spell("Ray", { talent: 1 }), spell("Ray", { base: { flat: 20 } })));
  await confirmImport(importer, 2);
  await close(importer);
  await gm.evaluate(async () => {
    const originals = await game.packs.find(({ title }) => title === "Mine").getDocuments();
    const copies = originals.map(({ name, type, _source: { system } }) => ({ name, type, system }));
    const design = { ...copies[0].system, state: "design", modifies: "Ray", talent: 4 };
    await actorNamed("Ilsabet").createEmbeddedDocuments("Item", [
      ...copies,
      { ...copies[0], system: design },
    ]);
  });

  const refresher = await fromMenu(gm, await gm.openSheet("Ilsabet"), "Refresh from compendia");
  await expect(section(refresher, "Changed").locator(".tw-row")).toHaveText([/Ray[^]*Left out/]);
});
