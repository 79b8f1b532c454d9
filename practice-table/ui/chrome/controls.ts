import { DialogV2 } from "../api/dialog.ts";
import { h, icon, on, type Attributes, type Child } from "../dom.ts";
import { notifications } from "../ux/notifications.ts";

/** Runs what a user asked for, and tells them if the world refuses. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notifications.error(error);
  }
}

type Click = (event: MouseEvent) => unknown;

export function button(attributes: Attributes, click: Click, ...children: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  return on(element, { click: (event) => attempt(() => click(event)) });
}

export function iconButton(glyph: string, label: string, click: Click): HTMLButtonElement {
  return button(
    { class: "pt-quiet icon", "aria-label": label, "data-tooltip-text": label },
    click,
    icon(glyph),
  );
}

export function textButton(glyph: string, label: string, click: Click): HTMLButtonElement {
  return button({}, click, icon(glyph), label);
}

export function field(label: string, input: HTMLElement, hint?: string): HTMLElement {
  input.ariaLabel = label;
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: input.id || null }, label),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, hint),
  );
}

export async function confirmThen(title: string, warning: string, action: () => unknown): Promise<void> {
  if (await DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, warning)) }))
    await action();
}

/** Asks for some named text fields. Resolves to null if the user backs out. */
export async function ask(title: string, ...fields: Child[]): Promise<Record<string, string> | null> {
  const answer = await DialogV2.input({ window: { title }, content: h("div", {}, ...fields) });
  if (typeof answer !== "object" || !answer) return null;
  return Object.fromEntries(Object.entries(answer).map(([name, value]) => [name, String(value)]));
}

export const empty = (text: string) => h("p", { class: "pt-empty" }, text);
