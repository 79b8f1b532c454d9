import { button } from "../chrome/controls.ts";
import { h, icon, on, type Attributes, type Child } from "../dom.ts";
import { setDragData } from "../ux/drag-drop.ts";

export const GLYPHS: Record<string, string> = { Actor: "user", Item: "suitcase", RollTable: "table-list" };

interface Entry {
  id: string;
  name: string;
  img?: string | null;
  glyph?: string;
  note?: string;
  drag?: object;
  attributes?: Attributes;
  open: () => unknown;
}

/** One row of a list: a picture and a name that open it, then its buttons. */
export function entryRow(
  { id, name, img, glyph, note, drag, attributes, open }: Entry,
  ...tools: Child[]
): HTMLElement {
  const picture = img
    ? h("img", { src: img, alt: "", loading: "lazy", draggable: "false" })
    : icon(glyph ?? "book-open");
  picture.classList.add("pt-thumb");
  const label = h("span", {}, h("span", { class: "entry-name" }, name), note && h("small", {}, note));
  const row = h(
    "li",
    {
      class: "directory-item pt-row pt-entry",
      "data-entry-id": id,
      draggable: drag && "true",
      ...attributes,
    },
    button({ class: "pt-open", "aria-label": name }, open, picture, label),
    ...tools,
  );
  return on(row, { dragstart: (event) => drag && setDragData(event, drag) });
}

export const list = (rows: Child[]) => h("ul", { class: "pt-list" }, ...rows);

/** Core's layout of a sidebar tab, which systems search for places to put their buttons. */
export function directoryLayout(
  title: string,
  parts: { actions?: Child[]; body: Child; footer?: Child[] },
): Child[] {
  const actions = h("div", { class: "header-actions action-buttons flexrow" }, ...(parts.actions ?? []));
  return [
    h("header", { class: "directory-header" }, h("h2", { class: "pt-caption" }, title), actions),
    h("div", { class: "directory-list" }, parts.body),
    h("footer", { class: "directory-footer action-buttons" }, ...(parts.footer ?? [])),
  ];
}

export const byName = (a: { name: string }, b: { name: string }) => a.name.localeCompare(b.name);
