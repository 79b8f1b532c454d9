import { say } from "../../casting/reader.ts";
import { t } from "../../rules/text.ts";

/** `@Cast[Fireball]` and `@Check[dodge|15]`, each with an optional `{label}`. */
const LINK = /@(Cast|Check)\[([^\]|]{1,200})(?:\|\s*(\d{1,3})\s*)?\](?:\{([^}]{1,200})\})?/g;

function linkOf([, kind, subject = "", against = "", label]: RegExpMatchArray): HTMLElement {
  // Not a button, which core disables in any journal that its reader cannot edit.
  const link = document.createElement("a");
  const glyph = document.createElement("i");
  const name = subject.trim();
  link.role = "button";
  link.tabIndex = 0;
  link.className = "tw-link";
  Object.assign(link.dataset, { kind, name, against });
  glyph.className = `fa-solid fa-${kind === "Cast" ? "wand-magic-sparkles" : "dice"}`;
  glyph.ariaHidden = "true";
  link.append(glyph, label ?? (against ? say(t("link.against", { name, against })) : name));
  return link;
}

function listen(element: HTMLElement): void {
  // Assigned, not added, because an element that is moved in the page is announced again.
  const link = element.querySelector<HTMLElement>(".tw-link");
  if (!link) return;
  link.onkeydown = (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    link.click();
  };
  link.onclick = async (event) =>
    event.detail < 2 && (await import("./follow-link.ts")).followLink(link.dataset, event.shiftKey);
}

export function registerLinks(): void {
  // Foundry 14 calls `onRender` only for an enricher that has an id.
  const enricher = { id: "triweave-link", pattern: LINK, enricher: linkOf, onRender: listen };
  CONFIG.TextEditor.enrichers.push(enricher);
}
