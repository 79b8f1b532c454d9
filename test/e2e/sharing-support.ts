import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, press, type Seat } from "./support/index.ts";

export { button, press, section } from "./support/index.ts";
export const status = (window: Locator) => window.getByRole("status");
export const names = (within: Locator) => within.locator(".tw-name");
export const close = (window: Locator) => press(window, "Close Window");

export const row = (within: Locator, name: string) =>
  within.locator(".tw-row", { has: within.page().locator(".tw-name").getByText(name, { exact: true }) });

export const pick = (window: Locator, field: string, label: string) =>
  window.getByLabel(field, { exact: true }).selectOption({ label });

const WINDOWS = { Browse: ".tw-browser", Export: ".tw-export" };
const windowOf = (seat: Seat, name: string) => seat.locator(WINDOWS[name] ?? ".tw-preview");

export async function fromDirectory(seat: Seat, name: string, tab = "compendium") {
  await seat.locator(`[role=tab][aria-controls=${tab}]`).click();
  await press(seat.locator(`#${tab}`), name);
  return windowOf(seat, name);
}

export async function fromMenu(seat: Seat, sheet: Locator, name: string) {
  await press(sheet, "Toggle Controls");
  await sheet.locator(".controls-dropdown").getByRole("button", { name }).click();
  return windowOf(seat, name);
}

export const choose = (importer: Locator, name: string, contents: string | Buffer) =>
  importer.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });

export async function drop(importer: Locator, name: string, contents: string) {
  const dataTransfer = await importer.page().evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.contents], file.name));
      return transfer;
    },
    { name, contents },
  );
  await importer.locator(".tw-panel").dispatchEvent("drop", { dataTransfer });
}

export async function paste(importer: Locator, text: string) {
  await importer.getByLabel("Or paste").clear();
  await importer.page().keyboard.insertText(text);
}

export async function confirmImport(importer: Locator, added: number, updated = 0, name = "Import") {
  await expect(status(importer)).toContainText(`To write: ${added + updated}`);
  await press(importer, name);
  await expect(status(importer)).toHaveText(`Added ${added} and updated ${updated}.`);
}

export async function save(exporter: Locator) {
  const [download] = await Promise.all([
    exporter.page().waitForEvent("download"),
    press(exporter, "Save file"),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** The names in each of the world's own compendia, by its title. */
export const worldPacks = (seat: Seat) =>
  seat.evaluate(() =>
    Object.fromEntries(
      game.packs
        .filter(({ metadata }) => metadata.packageType === "world")
        .map((pack) => [pack.title, pack.index.map(({ name }) => name).sort()]),
    ),
  );

export const spell = (name: string, system = {}) => ({
  name,
  type: "spell",
  system: { aspects: [{ name: "Energy" }], base: { flat: 10 }, ...system },
});

export const grimoire = (title: string, ...entries: object[]) =>
  JSON.stringify({ format: "triweave-grimoire", version: 1, title, entries });

export const itemsNamed = async (seat, actor, name) =>
  (await seat.actor(actor)).items.filter((item) => item.name === name);
