/** Takes the README's pictures on the practice table: `npm run screenshots`. */
import { chromium, type Locator } from "@playwright/test";
import { launchOptions } from "../../tools/chromium.ts";
import { openTable } from "./support/table.ts";

await using browser = await chromium.launch(launchOptions());
await using table = await openTable(browser);
const gm = await table.seat("Gamemaster", { colorScheme: "dark", viewport: { width: 1700, height: 760 } });

const dialog = gm.locator(".tw-dialog");
const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const row = (sheet: Locator, name: string) => sheet.locator(".tw-row", { hasText: name }).last();

const place = (window: Locator, position: object) =>
  window.evaluate(({ id }, to) => void foundry.applications.instances.get(id).setPosition(to), position);

async function close(...windows: Locator[]) {
  for (const window of windows) {
    await window.locator('[data-action="close"]').click();
    await window.waitFor({ state: "detached" });
  }
}

async function save(name: string, what: Pick<Locator, "screenshot">) {
  await gm.mouse.move(0, 0);
  await gm.evaluate(() => document.activeElement.blur());
  await what.screenshot({ path: `docs/images/${name}.png`, style: ".pt-stage > * { visibility: hidden }" });
}

/** Goes ahead with the open dialog. Dice beyond those given show 4. */
async function go(...faces: number[]) {
  await dialog.waitFor();
  await gm.faces(...faces, ...Array(30).fill(4));
  await dialog.locator(".tw-go").click();
  await dialog.waitFor({ state: "detached" });
}

const LEFT = { left: 10, top: 56, width: 810, height: 600 };
const MIDDLE = { left: 830, top: 56 };

const weaver = await gm.openSheet("Ilsabet");
await place(weaver, LEFT);
await gm.target("Vis Renegade");
await press(row(weaver, "Fireball"), "Cast");
await go(2, 4, 3, 3, 1, 5, 4, 6, 3, 6, 5, 3);
await press(gm.lastCard(), "Take the hit");
await press(row(weaver, "Fireball"), "Cast");
await dialog.getByLabel("Situation").fill("-2");
await press(dialog, "Best odds");
await place(dialog, MIDDLE);
await save("table", gm);
await close(dialog);

await gm.evaluate(() => document.body.classList.replace("theme-dark", "theme-light"));
await press(row(weaver, "Fireball"), "Open Fireball");
const forge = gm.locator(".tw-item");
await gm.setViewportSize({ width: 1700, height: 1000 });
await place(forge, { top: 56, width: 860, height: 860 });
await save("forge", forge);
await close(forge, weaver);
await gm.setViewportSize({ width: 1700, height: 760 });
await gm.evaluate(() => document.body.classList.replace("theme-light", "theme-dark"));

const witch = await gm.openSheet("Sira");
await place(witch, LEFT);
await gm.target();
await press(row(witch, "Veil of Mist"), "Cast");
await go();
await gm.evaluate(() => Promise.all(game.messages.map((message) => message.delete())).then(() => {}));
await gm.target("Vis Renegade");
await press(row(witch, "Hex of Faltering"), "Cast");
await go(6, 3, 5, 2, 5, 4, 6, 3);
await press(row(witch, "Ichor Blast"), "Cast");
await dialog.getByText("Circumstances").click();
await place(dialog, MIDDLE);
await save("witch", gm);
await close(dialog, witch);

const caster = await gm.openSheet("Toren");
await press(row(caster, "Short Sword"), "Shape");
await go();
await close(caster);
await gm.setViewportSize({ width: 1700, height: 1000 });
await gm.evaluate(() => game.system.api.console());
const overview = gm.locator("#triweave-console");
await place(overview, { top: 56, width: 760, height: 690 });
await save("console", overview);
