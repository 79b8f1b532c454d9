import { readFileSync } from "node:fs";
import { range } from "es-toolkit";
import { example } from "../cli/support.ts";
import {
  button,
  choose,
  close,
  confirmImport,
  drop,
  fromDirectory,
  fromMenu,
  grimoire,
  names,
  paste,
  pick,
  press,
  row,
  save,
  section,
  spell,
  status,
  worldPacks,
} from "./sharing-support.ts";
import { expect, test } from "./support/index.ts";

const BOOK = "The Lamplighter’s Book";
const book = () => readFileSync(example("grimoire.json"), "utf8");
const itemsNamed = async (seat, actor, name) =>
  (await seat.actor(actor)).items.filter((item) => item.name === name);

test("a grimoire becomes a compendium once, and a later edition updates it", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  let importer = await fromDirectory(gm, "Import");
  await choose(importer, "book.json", book());
  await expect(importer).toContainText("LicenceMIT");
  await expect(names(section(importer, "New"))).toHaveCount(6);
  expect(await worldPacks(gm)).toEqual({});
  await button(importer, "Import").dblclick();
  await expect(status(importer)).toHaveText("Added 6 and updated 0.");
  await close(importer);

  importer = await fromDirectory(gm, "Import", "items");
  await drop(importer, "book.json", book());
  await expect(names(section(importer, "Same"))).toHaveCount(6);
  await expect(button(importer, "Import")).toBeDisabled();

  const dearer = spell("wick dart", { base: { flat: 30 } });
  await paste(importer, grimoire(BOOK, dearer, spell("Ember"), spell("Ash"), spell("Dud", { base: {} })));
  await expect(row(section(importer, "Changed"), "wick dart")).toContainText("Replaces Wick Dart");
  await expect(row(section(importer, "Invalid"), "Dud")).toContainText(/entries\.3.*base/is);
  await press(importer, "Leave out Ash");
  await confirmImport(importer, 1, 1);
  expect(await worldPacks(gm)).toEqual({
    [BOOK]: ["Chandlery", "Ember", "Hot Wax", "Marsh Lantern", "Shadow", "Snuff", "wick dart"],
  });
});

test("a player pastes cells onto their character, and is told what does not fit", async ({ table }) => {
  const player = await table.seat("Player 1");
  const sheet = await player.openSheet("Ilsabet");
  const importer = await fromMenu(player, sheet, "Import");
  await paste(importer, "Name\tAspects\tBase cost\tColour\nSpark\tHeat\t5\tred\n");
  await expect(section(importer, "Not carried over, or altered")).toContainText("Colour");
  await expect(importer.getByLabel("Import into").locator("option")).toHaveText([/Ilsabet/, /Toren/]);
  await confirmImport(importer, 1);
  await expect(row(sheet, "Spark")).toContainText("Cast");

  await choose(importer, "book.json", book());
  await expect(row(importer, "Marsh Lantern")).toContainText("Only a Witch");
  await confirmImport(importer, 3);
  expect(await itemsNamed(player, "Ilsabet", "Marsh Lantern")).toEqual([]);
});

test("a bad file is refused with its cause, and nothing is written", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const importer = await fromDirectory(gm, "Import");
  for (const [contents, cause] of [
    [book().slice(0, 900), "cut short"],
    ['{"name":"a package"}', "neither a Triweave grimoire nor a GCS file"],
    [book().replace('"version": 1', '"version": 2'), "Update Triweave"],
    [Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 0]), "not text"],
    ["", "empty"],
  ]) {
    await choose(importer, "good.json", book());
    await expect(status(importer)).toHaveText("To write: 6");
    await choose(importer, "bad.json", contents);
    await expect(importer.locator(".tw-problem")).toContainText(String(cause));
    await button(importer, "Import").click({ force: true });
  }
  await expect(importer).toContainText("nothing was written");
  expect(await worldPacks(gm)).toEqual({});
});

for (const kind of ["reject", "missing"] as const)
  test(`a write that fails part-way (${kind}) is reported, and a rerun finishes it`, async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const importer = await fromDirectory(gm, "Import");
    const spells = range(250).map((index) => spell(`Spark ${index}`));
    await choose(importer, "many.json", grimoire("Ворожба", ...spells));
    await expect(status(importer)).toHaveText("To write: 250");
    table.expectError(/fail|fault|reject/i);
    table.failNext({ kind, documentName: "Item", skip: 1 });
    await press(importer, "Import");
    await expect(status(importer)).toContainText("Not written: 50 of 250");
    await expect(status(importer)).toContainText("Added 200 and updated 0.");
    await expect(row(importer, "Spark 200")).toContainText("Not written");
    expect((await worldPacks(gm)).Ворожба).toHaveLength(200);
    await press(importer, "Import");
    await expect(status(importer)).toHaveText("Added 50 and updated 0.");
    expect(await worldPacks(gm)).toEqual({ Ворожба: spells.map(({ name }) => name).sort() });
  });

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

test("importing over a GCS character keeps their portrait and what was added in Foundry", async ({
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
  await expect(gm.locator(".tw-item .tw-picker li", { hasText: "Smoky" })).toContainText("15%");
});

test("refreshing keeps preparation, quirks and notes, and leaves a renamed copy alone", async ({ table }) => {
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

test("a pack, a folder and a character's list export in each format, and come back the same", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const exporter = await fromDirectory(gm, "Export");
  await pick(exporter, "Export", "Folder: Weaver Spells › Elementalism");
  await expect(exporter.getByLabel("Title")).toHaveValue("Elementalism");
  await exporter.getByLabel("Title").fill("Ilsabet’s Fires");
  await exporter.getByLabel("Author").fill("Ilsabet");
  await exporter.getByLabel("Licence").fill("CC0 1.0");
  const folder = await save(exporter);
  const { entries, ...cover } = JSON.parse(folder.text);
  expect(folder.name).toBe("ilsabets-fires.json");
  expect(cover).toMatchObject({ title: "Ilsabet’s Fires", author: "Ilsabet", licence: "CC0 1.0" });
  expect(new Set(entries.map(({ system }) => system.discipline))).toEqual(new Set(["Elementalism"]));

  await pick(exporter, "Export", "Compendium: Starter Weaves");
  await pick(exporter, "Format", "Markdown (.md)");
  await expect(row(exporter, "Bind Spirit")).toBeVisible();
  expect((await save(exporter)).text).toContain("### Bind Spirit");
  await close(exporter);

  const sheet = await gm.openSheet("Ilsabet");
  await fromMenu(gm, sheet, "Export");
  await pick(exporter, "Format", "Spreadsheet (.csv)");
  await expect(exporter.getByLabel("Title")).toBeHidden();
  const list = await save(exporter);
  await close(exporter);
  const importer = await fromMenu(gm, sheet, "Import");
  await choose(importer, list.name, list.text);
  await expect(status(importer)).toHaveText("There is nothing to write.");
  await expect(names(section(importer, "Same"))).toHaveCount(6);
});

test("one spell is exported with its homebrew, and without secrets by a player", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const importer = await fromDirectory(gm, "Import");
  const description = '<p>Dark.</p><section class="secret"><p>Cursed.</p></section>';
  const shadow = { name: "Shadow", type: "aspect", system: { discipline: "Elementalism" } };
  await paste(
    importer,
    grimoire("Mine", shadow, spell("Snuff", { aspects: [{ name: "Shadow" }], description })),
  );
  await confirmImport(importer, 2);
  await close(importer);

  for (const [seat, told] of [
    [gm, true],
    [await table.seat("Player 1"), false],
  ] as const) {
    const browser = await fromDirectory(seat, "Browse");
    await browser.getByLabel("Search").fill("snuff");
    await press(browser, "Snuff");
    const { text } = await save(await fromMenu(seat, seat.locator(".tw-item"), "Export"));
    expect(JSON.parse(text).entries.map(({ name }) => name)).toEqual(["Snuff", "Shadow"]);
    expect(text.includes("Cursed")).toBe(told);
  }
});

test("markup in names stays text in every window", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const name = '<u class="marked">Ash</u> & "{count}"';
  const marked = gm.locator(".marked");
  const importer = await fromDirectory(gm, "Import");
  await choose(
    importer,
    `${name}.json`,
    grimoire(name, spell(name, { aspects: [{ name }], discipline: name })),
  );
  await expect(names(section(importer, "New"))).toHaveText([name]);
  await confirmImport(importer, 1);

  const browser = await fromDirectory(gm, "Browse");
  await pick(browser, "For", "Ilsabet");
  await pick(browser, "Aspect", name);
  await press(row(browser, name), "Add");
  await button(row(browser, name), "Has it").click({ force: true });
  await expect(gm.locator("#notifications")).toContainText(name);
  await press(browser, "Export these");
  await expect(names(gm.locator(".tw-export"))).toHaveText([name]);
  await expect(marked).toHaveCount(0);
});
