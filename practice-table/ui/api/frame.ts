import { game } from "../../client/game.ts";
import { h, icon, on } from "../dom.ts";
import { TEXT } from "../strings.ts";
import type { Configuration, HeaderControl } from "./options.ts";

export interface Frame {
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  controls?: HTMLButtonElement;
  close?: HTMLButtonElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

function headerButton(glyph: string, action: string, label: string): HTMLButtonElement {
  return h("button", {
    type: "button",
    class: `header-control icon fa-solid fa-${glyph}`,
    "data-action": action,
    "aria-label": label,
  });
}

/** Fills an application's element with core's window frame. */
export function buildFrame(element: HTMLElement, { window }: Configuration): Frame {
  const title = h("h1", { class: "window-title", id: `${element.id}-window-title` });
  const glyph = h("i", { class: "window-icon hidden", "aria-hidden": "true" });
  const controls = headerButton("ellipsis-vertical", "toggleControls", TEXT.window.controls);
  const close = headerButton("xmark", "close", TEXT.window.close);
  const header = h("header", { class: "window-header" }, glyph, title, controls, close);
  const content = document.createElement(window.contentTag);
  content.classList.add("window-content", ...window.contentClasses);
  const resize = window.resizable ? h("div", { class: "window-resize-handle" }) : undefined;
  element.append(header, content, ...(resize ? [resize] : []));
  element.setAttribute("aria-labelledby", title.id);
  if (element instanceof HTMLDivElement) element.role = "dialog";
  return { header, title, icon: glyph, controls, close, content, resize };
}

export function toggleControls(frame: Frame, controls: HeaderControl[]): void {
  const open = frame.header?.querySelector(".controls-dropdown");
  if (open) return open.remove();
  const entries = controls.map((control) => {
    const attributes = { type: "button", class: "control", "data-action": control.action };
    const button = h("button", attributes, icon(control.icon), game.i18n.localize(control.label));
    return h("li", {}, on(button, { click: (event) => control.onClick?.(event) }));
  });
  const menu = h("menu", { class: "controls-dropdown" }, ...entries);
  frame.header?.append(on(menu, { click: () => menu.remove() }));
}
