/** What every client does with a write that the server has made. */
import { capitalize } from "es-toolkit";
import { embeddedIn } from "../../common/hierarchy.ts";
import { type Data, deepClone } from "../../common/objects.ts";
import { applyChanges, reviveOperators } from "../../common/operators.ts";
import type { Action, Operation } from "../../common/protocol.ts";
import type { DescendantEvent, Document } from "../documents/document.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { heldDocument } from "../uuid.ts";
import { type Place, collectionAt, documentAt } from "./locate.ts";

function store(action: Action, place: Place, entry: Data): Document | undefined {
  const id = String(entry._id);
  const indexed = place.pack && !place.parent && place.documentName !== "Folder";
  if (indexed && action !== "delete") game.packs.get(place.pack)?._index(entry);
  if (action === "create") return collectionAt(place)?._admit(entry);
  const document = documentAt(place, id);
  if (action === "delete") collectionAt(place)?._dismiss(id);
  else if (document) {
    // A new row comes as the server stores it, so it is cleaned again.
    const { _source: source, constructor: Class } = document;
    Object.assign(source, Class.cleanData(applyChanges(source, deepClone(entry))));
  }
  return document;
}

/** The document and its ancestors, nearest first, as far up as a change to it is felt. */
function lineage(document: Document | null): Document[] {
  if (!document) return [];
  return document.documentName === "Actor" ? [document] : [document, ...lineage(document.parent)];
}

/** A handler that throws must not keep the rest of a write from being announced. */
function guarded(handler: () => void): void {
  try {
    handler();
  } catch (error) {
    console.error(error);
  }
}

function announce(action: Action, document: Document, entry: Data, options: Data, userId: string): void {
  guarded(() => {
    if (action === "delete") document._onDelete(options, userId);
    else document[action === "create" ? "_onCreate" : "_onUpdate"](entry, options, userId);
  });
  const changed = action === "update" ? [entry] : [];
  Hooks.callAll(`${action}${document.documentName}`, document, ...changed, options, userId);
}

export function receive(operation: Operation, userId: string): Document[] {
  const { action, documentName, parentUuid, pack, delta } = operation;
  const parent = parentUuid ? heldDocument(parentUuid) : null;
  if (parentUuid && !parent) return [];
  const options = { ...operation.options, parent };
  const entries = action === "update" ? operation.entries.map(reviveOperators) : operation.entries;
  const written = entries.flatMap((entry) => {
    const document = store(action, { documentName, parent, pack }, entry);
    return document ? [{ document, entry }] : [];
  });
  const documents = written.map(({ document }) => document);
  const ancestors = documentName === "Actor" ? [] : lineage(parent);
  const root = ancestors.at(-1);

  const token = delta && (root?.parent ?? parent);
  if (token) token._source.delta = delta;
  if (root) root._afterWrite();
  else if (action === "update") for (const document of documents) document._afterWrite();

  for (const { document, entry } of written) announce(action, document, entry, options, userId);
  if (parent && root && documents.length > 0) {
    const data = action === "delete" ? entries.map(({ _id }) => _id) : entries;
    const field = embeddedIn(parent.documentName)[documentName] ?? "";
    const event: DescendantEvent = [parent, field, documents, data, options, userId];
    for (const ancestor of ancestors)
      guarded(() => ancestor[`_on${capitalize(action)}DescendantDocuments`](...event));
  }
  if (pack) Hooks.callAll("updateCompendium", game.packs.get(pack), documents, options, userId);
  return documents;
}
