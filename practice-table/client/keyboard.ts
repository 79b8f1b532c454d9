const MODIFIERS = ["SHIFT", "CONTROL", "ALT"];

export class KeyboardManager {
  /** The codes of the keys that are held, such as `ShiftLeft`. */
  readonly downKeys = new Set<string>();

  constructor() {
    addEventListener("keydown", ({ code }) => this.downKeys.add(code), { capture: true });
    addEventListener("keyup", ({ code }) => this.downKeys.delete(code), { capture: true });
    addEventListener("blur", () => this.downKeys.clear());
  }

  /** The declarations spell a modifier `SHIFT`, and shipping systems `Shift`. */
  isModifierActive(modifier: string): boolean {
    const name = modifier.toUpperCase();
    if (!MODIFIERS.includes(name)) throw new Error(`"${modifier}" is not a modifier key.`);
    return this.downKeys.values().some((code) => code.toUpperCase().startsWith(name));
  }
}
