import { closest } from "./fields.ts";

/**
 * Core takes Tab to cycle tokens and Space to pause, unless the focus is in an input or on a form's button.
 * That would trap the keyboard on a card's buttons and on a folded section.
 */
export function keepKeys(event: KeyboardEvent): void {
  if (["Tab", " "].includes(event.key) && closest(event.target, ".tw, .tw-link")) event.stopPropagation();
}
