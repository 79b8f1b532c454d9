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
  itemsNamed,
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

test("spreadsheets are read in the encodings that Excel saves, and their HTML is cleaned", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const importer = await fromDirectory(gm, "Import");
  const cells =
    "name;aspects;base cost;description\r\nSéance à côté;Energy;10;<p>Été<script>1</script></p>\r\n";
  await choose(importer, "cells.csv", Buffer.from(cells, "latin1"));
  await confirmImport(importer, 1);
  await choose(importer, "cells.txt", Buffer.from(`\uFEFF${cells}`, "utf16le"));
  await expect(names(section(importer, "Same"))).toHaveText(["Séance à côté"]);
  const description = await gm.evaluate(async () => {
    const [item] = await game.packs.find(({ title }) => title === "cells").getDocuments();
    return item.system.description;
  });
  expect(description).toBe("<p>Été</p>");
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
