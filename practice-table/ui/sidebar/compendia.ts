import { escape } from "es-toolkit";
import type { CompendiumCollection, IndexEntry } from "../../client/collections/compendium.ts";
import type { Document, Folder } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { empty, iconButton } from "../chrome/controls.ts";
import { openPanel } from "../chrome/panel.ts";
import { typeLabel } from "../documents.ts";
import { h, on, type Child } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { TEXT } from "../strings.ts";
import { setDragData } from "../ux/drag-drop.ts";
import { notifications } from "../ux/notifications.ts";
import { byName, directoryLayout, entryRow, GLYPHS, list } from "./entries.ts";

const words = TEXT.directory;

export async function importEntry(pack: CompendiumCollection, id: string): Promise<Document | undefined> {
  const worlds = [game.actors, game.items, game.journal, game.tables, game.macros];
  const imported = await worlds
    .find(({ documentName }) => documentName === pack.documentName)
    ?.importFromCompendium(pack, id);
  if (imported) notifications.info(escape(words.imported(imported.name)));
  return imported;
}

function row(pack: CompendiumCollection, { _id: id, name, img, type, uuid }: IndexEntry): HTMLElement {
  const kind = pack.documentName;
  const open = async () => openSheet(await pack.getDocument(id));
  return entryRow(
    { id, name, img, glyph: GLYPHS[kind], note: typeLabel(kind, type), drag: { type: kind, uuid }, open },
    game.user.isGM && iconButton("download", words.import(name), () => importEntry(pack, id)),
  );
}

/** The folders and entries inside `parent`. A folder with nothing to show is left out. */
function branch(pack: CompendiumCollection, entries: IndexEntry[], parent: Folder | null): HTMLElement[] {
  const parentId = parent?.id ?? null;
  const subfolders = pack.folders.filter(({ _source }) => (_source.folder ?? null) === parentId);
  const folders = subfolders
    .toSorted((a, b) => a.sort - b.sort || byName(a, b))
    .flatMap((folder) => {
      const inside = branch(pack, entries, folder);
      const summary = on(h("summary", { draggable: "true" }, folder.name), {
        dragstart: (event) => setDragData(event, folder.toDragData()),
      });
      const details = h("details", { class: "pt-folder", open: true }, summary, list(inside));
      return inside.length > 0 ? [h("li", { "data-folder-id": folder.id }, details)] : [];
    });
  const own = entries.filter(({ folder }) => (pack.folders.get(folder)?.id ?? null) === parentId);
  return [...folders, ...own.toSorted(byName).map((entry) => row(pack, entry))];
}

function openPack(pack: CompendiumCollection): Promise<unknown> {
  let query = "";
  const options = {
    id: `compendium-${pack.collection.replaceAll(".", "_")}`,
    classes: ["compendium-directory"],
    window: { title: pack.title, icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 350, height: 620, left: 24, top: 64 },
  };
  const draw = (): Child[] | undefined => {
    if (!game.packs.has(pack.collection)) return undefined;
    const search = h("input", { type: "search", "aria-label": words.search, placeholder: words.search });
    on(search, {
      input: () => {
        query = search.value.toLowerCase();
        return openPack(pack);
      },
    });
    const rows = branch(
      pack,
      pack.index.filter(({ name }) => name.toLowerCase().includes(query)),
      null,
    );
    return [
      h("search", {}, search),
      h("div", { class: "directory-list" }, rows.length > 0 ? list(rows) : empty(words.emptyPack)),
    ];
  };
  return openPanel(options, draw);
}

export function compendiumDirectory(): Child[] {
  const rows = game.packs.contents
    .toSorted((one, other) => one.title.localeCompare(other.title))
    .filter((pack) => pack.visible)
    .map((pack) => {
      const { collection: id, title: name, documentName, index } = pack;
      const note = words.count(index.size);
      return entryRow({
        id,
        name,
        note,
        glyph: GLYPHS[documentName],
        attributes: { "data-pack": id },
        open: () => openPack(pack),
      });
    });
  return directoryLayout(TEXT.sidebar.compendium, {
    body: rows.length > 0 ? list(rows) : empty(words.emptyPack),
  });
}
