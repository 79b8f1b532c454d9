import { say } from "../../casting/reader.ts";
import type { Text } from "../../rules/text.ts";

/** Adds a button to a sidebar directory's header, once however often that is drawn. */
export function addDirectoryButton(
  directory: HTMLElement,
  icon: string,
  label: Text,
  act: () => unknown,
): void {
  const actions = directory.querySelector(".directory-header .header-actions");
  if (!actions || actions.querySelector(`[data-triweave="${icon}"]`)) return;
  const button = document.createElement("button");
  const glyph = document.createElement("i");
  button.type = "button";
  button.dataset.triweave = icon;
  glyph.className = `fa-solid fa-${icon}`;
  glyph.ariaHidden = "true";
  button.append(glyph, say(label));
  button.addEventListener("click", act);
  actions.append(button);
}
