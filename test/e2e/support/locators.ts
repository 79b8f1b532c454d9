import { expect } from "@playwright/test";

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const press = (within, name) => button(within, name).click();
export const tab = (within, name) => within.getByRole("tab", { name, exact: true }).click();

export const section = (sheet, title) =>
  sheet.locator(".tw-section", { has: sheet.page().getByRole("heading", { name: title, exact: true }) });

export const rowOf = (within, text) => within.locator(".tw-row", { hasText: text });
export const row = (sheet, title, text) => rowOf(section(sheet, title), text);

export const dialogOf = (seat) => seat.locator(".tw-cast");
export const notice = (seat, text) => seat.locator(".notification", { hasText: text }).first();

/** A card by its message's id, as this seat sees it. It finds nothing where the card is secret. */
export const cardAt = (seat, id) => seat.locator(`.chat-log [data-message-id="${id}"] .tw-card`);

export const close = (seat, inside) =>
  seat.locator(".application", { has: inside }).locator('[data-action="close"]').click();

export async function enter(within, label, value) {
  const input = within.getByLabel(label, { exact: true }).first();
  await input.fill(String(value));
  await input.press("Tab");
}

/** Opens a dialog, lets `fill` use it, and goes ahead on these faces. */
export async function act(seat, opener, faces, fill?) {
  const dialog = dialogOf(seat);
  await opener.click();
  await expect(dialog.locator(".tw-go")).toBeVisible();
  await fill?.(dialog);
  await seat.faces(...faces);
  await dialog.locator(".tw-go").click();
  await expect(dialog).toBeHidden();
}

/** Waits for a value under an actor's `system`. */
export const expectOf = (seat, name, path) => expect.poll(() => seat.read(name, `system.${path}`));

export const effectsOf = async (seat, name) => (await seat.actor(name)).effects.map((effect) => effect.name);

export const verdict = (seat, id) => cardAt(seat, id).locator(".tw-verdict");
export const dice = (seat, id) => cardAt(seat, id).locator(".tw-die").allTextContents();

/** Shows each tab in turn, to `check`. */
export async function onEachTab(sheet, check) {
  for (const tab of await sheet.getByRole("tab").all()) {
    await tab.dispatchEvent("click");
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await check();
  }
}

/** Closes a window even where another covers its button. */
export const closeWindow = (window) =>
  window.evaluate(async ({ id }) => void (await foundry.applications.instances.get(id).close()));
