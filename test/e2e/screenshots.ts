/** Takes the README's pictures on the practice table: `npm run screenshots`. */
import { chromium, type Locator } from "@playwright/test";
import { launchOptions } from "../../tools/chromium.ts";
import { openTable } from "./support/table.ts";

await using browser = await chromium.launch(launchOptions());
await using table = await openTable(browser);
const gm = await table.seat("Gamemaster", { colorScheme: "dark", viewport: { width: 1600, height: 860 } });

const dialog = gm.locator(".tw-dialog");
const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const row = (sheet: Locator, name: string) => sheet.locator(".tw-row", { hasText: name }).first();

const place = (window: Locator, position: object) =>
  window.evaluate(({ id }, to) => void foundry.applications.instances.get(id).setPosition(to), position);

async function save(name: string, what: Pick<Locator, "screenshot">) {
  await gm.mouse.move(0, 0);
  await gm.evaluate(() => document.activeElement.blur());
  await what.screenshot({ path: `docs/images/${name}.png` });
}

async function cast(...faces: number[]) {
  await gm.faces(...faces);
  await dialog.locator(".tw-go").click();
  await dialog.waitFor({ state: "detached" });
}

const weaver = await gm.openSheet("Ilsabet");
await place(weaver, { left: 12, top: 56, width: 790, height: 740 });
await gm.target("Vis Renegade");
await press(row(weaver, "Fireball"), "Cast");
await cast(2, 4, 3, 3, 1, 5, 4, 6, 3, 6, 6, 6);
await press(row(weaver, "Fireball"), "Cast");
await press(dialog, "Best odds");
await place(dialog, { left: 812, top: 56, width: 470 });
await save("table", gm);
