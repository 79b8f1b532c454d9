import { isControl } from "../shared/fields.ts";

const selectorOf = ({ id }: ChatMessage.Implementation) => `.chat-message[data-message-id="${id}"]`;

/** What a control is, in terms that survive a redraw: its question, and its name or its words. */
const identityOf = (control: Element) =>
  [
    control.closest(".tw-request")?.querySelector("p")?.textContent,
    control.getAttribute("name") ?? control.textContent,
  ].join();

/**
 * Foundry replaces a message whenever it changes. The keyboard stays on the same control, with what was
 * typed in it. If that is gone it goes to the card, where a second Enter answers nothing by accident.
 */
export function keepFocus(message: ChatMessage.Implementation): void {
  const old = document.activeElement;
  const log = old?.closest(selectorOf(message))?.parentElement;
  if (!old?.matches(":focus-visible") || !log) return;
  const watcher = new MutationObserver(() => {
    if (old.isConnected) return;
    watcher.disconnect();
    const card = log.querySelector<HTMLElement>(`${selectorOf(message)} .tw-card`);
    if (!card || document.activeElement !== document.body) return;
    const controls = card.querySelectorAll<HTMLElement>("button, input, select, summary");
    const twin = controls.values().find((control) => identityOf(control) === identityOf(old));
    if (twin?.closest(".tw-request") && isControl(twin) && isControl(old)) twin.value = old.value;
    (twin ?? card).focus();
  });
  watcher.observe(log, { childList: true, subtree: true });
}

/** Takes the keyboard to a card that has something to ask this user. */
export function focusQuestion(message: ChatMessage.Implementation): void {
  const drawn = document.querySelectorAll<HTMLElement>(`${selectorOf(message)} .tw-card:has(.tw-request)`);
  drawn
    .values()
    .find((card) => card.checkVisibility())
    ?.focus();
}
