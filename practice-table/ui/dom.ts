import DOMPurify from "dompurify";

export type Child = Node | string | false | null | undefined;
type Listeners = { [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => unknown };
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. Strings become text, so nothing that a user typed is ever parsed. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => typeof child === "string" || child instanceof Node);
}

export function on<Target extends HTMLElement>(element: Target, listeners: Listeners): Target {
  for (const [type, listener] of Object.entries(listeners)) {
    element.addEventListener(type, (event) => Reflect.apply(listener, element, [event]));
  }
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", {
    class: classes.includes("fa-") ? classes : `fa-solid fa-${classes}`,
    "aria-hidden": "true",
  });
}

export function parseHTML(html: string): DocumentFragment {
  const template = h("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

/** Core's allow-list keeps form controls and its own elements, and drops svg, scripts and style tags. */
export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ["style"],
    ADD_TAGS: ["prose-mirror", "enriched-content"],
    SANITIZE_DOM: false,
  });
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}
