/** Core's test of whether a key is being typed, and so is no shortcut. */
const isTyping = (focused: HTMLElement) =>
  focused.isContentEditable || focused.matches("input, select, textarea, form button");

/** Core has shortcuts on Tab and Space. Here they only swallow the key, and only in a system's own markup. */
function takeShortcut(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!["Tab", " "].includes(key) || !(target instanceof HTMLElement) || isTyping(target)) return;
  if (target.closest("[data-application-part], .message-content")) event.preventDefault();
}

export class KeyboardManager {
  /** The codes of the keys that are held, such as `ShiftLeft`. */
  readonly downKeys = new Set<string>();

  constructor() {
    addEventListener("keydown", ({ code }) => this.downKeys.add(code), { capture: true });
    addEventListener("keyup", ({ code }) => this.downKeys.delete(code), { capture: true });
    addEventListener("blur", () => this.downKeys.clear());
    addEventListener("keydown", takeShortcut);
  }
}
