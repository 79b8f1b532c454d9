import { fromUuid } from "../../client/documents/index.ts";
import { attempt } from "../chrome/controls.ts";
import { closest, h, icon } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { GLYPHS } from "../sidebar/entries.ts";
import { setDragData } from "./drag-drop.ts";

export const CONTENT_LINK = /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g;

export async function contentLink([, uuid = "", label]: RegExpExecArray): Promise<HTMLElement> {
  const target = await fromUuid(uuid);
  if (!target) return h("a", { class: "content-link broken" }, icon("link-slash"), label ?? uuid);
  const type = target.documentName;
  const data = { "data-link": true, "data-uuid": target.uuid, "data-type": type };
  return h(
    "a",
    { class: "content-link", draggable: "true", ...data },
    icon(GLYPHS[type] ?? "book-open"),
    label ?? target.name,
  );
}

export function activateContentLinks(): void {
  document.body.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void attempt(async () => openSheet(await fromUuid(uuid)));
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}
