import { CONFIG } from "../../client/config.ts";
import { Actor, type Item, type JournalEntry } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { canvas } from "../canvas/canvas.ts";
import { ask, confirmThen, empty, field, iconButton, textButton } from "../chrome/controls.ts";
import { placeToken } from "../chrome/token-tools.ts";
import { imageOf, typeLabel } from "../documents.ts";
import { h, type Child } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { TEXT } from "../strings.ts";
import { byName, directoryLayout, entryRow, list } from "./entries.ts";

const words = TEXT.directory;
const TITLES = { Actor: TEXT.sidebar.actors, Item: TEXT.sidebar.items, JournalEntry: TEXT.sidebar.journal };
type Entry = Actor | Item | JournalEntry;

/** Backs core's `createDialog`. */
export async function createDialog(kind: string, only?: string[]): Promise<void> {
  if (kind !== "Actor" && kind !== "Item")
    throw new Error(`The practice table has no Create dialog for ${kind}.`);
  const types = only ?? Object.keys(game.system.documentTypes?.[kind] ?? {});
  const options = types.map((type) => h("option", { value: type }, typeLabel(kind, type)));
  const answer = await ask(
    words.create(kind),
    field(TEXT.name, h("input", { name: "name", autofocus: true })),
    field(TEXT.type, h("select", { name: "type" }, ...options)),
  );
  if (!answer) return;
  const name = answer.name?.trim() || typeLabel(kind, answer.type);
  await openSheet(await CONFIG[kind].documentClass.create({ name, type: answer.type }));
}

function row(entry: Entry): HTMLElement {
  const { id, name, uuid, documentName: type } = entry;
  const { isGM } = game.user;
  const remove = () => confirmThen(words.remove(entry.name), words.removeWarning, () => entry.delete());
  return entryRow(
    {
      id,
      name,
      img: imageOf(entry),
      note: typeLabel(type, entry._source.type),
      drag: { type, uuid },
      open: () => openSheet(entry),
    },
    isGM &&
      canvas.ready &&
      entry instanceof Actor &&
      iconButton("location-dot", TEXT.stage.place(name), () => placeToken(entry)),
    isGM && iconButton("trash", words.remove(name), remove),
  );
}

export function directory(kind: keyof typeof TITLES, entries: Entry[]): Child[] {
  const rows = entries
    .filter((entry) => entry.visible)
    .toSorted(byName)
    .map(row);
  return directoryLayout(TITLES[kind], {
    actions: [
      game.user.isGM &&
        kind !== "JournalEntry" &&
        textButton("plus", words.create(kind), () => CONFIG[kind].documentClass.createDialog()),
    ],
    body: rows.length > 0 ? list(rows) : empty(words.empty),
  });
}
