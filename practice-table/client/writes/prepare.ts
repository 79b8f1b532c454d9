/** The dry run on the writing client: validation, `_pre*` methods and pre hooks. */
import { sourceOf } from "../../common/data/container-fields.ts";
import { DataModelValidationError } from "../../common/data/field.ts";
import { embeddedIn } from "../../common/hierarchy.ts";
import { type Data, expandObject, isEmpty } from "../../common/objects.ts";
import { cleanedChanges, changesBetween } from "../../common/operators.ts";
import { unimplemented } from "../../common/strict.ts";
import { getDocumentClass } from "../config.ts";
import type { Document } from "../documents/document.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { presenter } from "../presenter.ts";
import { type Place, documentAt } from "./locate.ts";
import { sanitize } from "./sanitize.ts";

/** An entry to send, or the reason that there is none. */
export type Prepared = Data | "refused" | "unchanged";

async function existing(place: Place, id: unknown): Promise<Document> {
  if (place.pack && !place.parent) await game.packs.get(place.pack)?.getDocument(String(id));
  const document = documentAt(place, String(id));
  if (!document) throw new Error(`${place.documentName} "${String(id)}" does not exist!`);
  return document;
}

const hooksAllow = (hook: string, options: Data, ...args: unknown[]): boolean =>
  options.noHook === true || Hooks.call(hook, ...args, options, game.userId);

/** Invalid data is reported and left out. It does not reject. */
export function refuseInvalid(error: unknown): Prepared {
  if (!(error instanceof DataModelValidationError)) throw error;
  console.error(error);
  presenter.showError(error.message);
  return "refused";
}

export async function prepareCreate(place: Place, given: object, options: Data): Promise<Prepared> {
  const { documentName, parent, pack } = place;
  const data = expandObject(sourceOf(given));
  if (!options.keepId) delete data._id;
  const document = new (getDocumentClass(documentName))(data, { parent, pack });
  if ((await document._preCreate(data, options, game.user)) === false) return "refused";
  if (!hooksAllow(`preCreate${documentName}`, options, document, data)) return "refused";
  return sanitize(documentName, document._source.type, document.toObject());
}

export async function prepareUpdate(place: Place, update: Data, options: Data): Promise<Prepared> {
  const { documentName } = place;
  const document = await existing(place, update._id);
  const requested = document._readChanges(update, { recursive: options.recursive !== false });
  const embedded = Object.values(embeddedIn(documentName)).find((field) => field in requested);
  if (embedded) throw unimplemented(`updating ${embedded} through their ${documentName}`);
  const changes = cleanedChanges(requested, document._sourceAfter(requested));
  if ((await document._preUpdate(changes, options, game.user)) === false) return "refused";
  if (!hooksAllow(`preUpdate${documentName}`, options, document, changes)) return "refused";
  const final = expandObject(changes);
  const next = document._sourceAfter(final);
  const entry = options.diff === false ? cleanedChanges(final, next) : changesBetween(document._source, next);
  return isEmpty(entry) ? "unchanged" : sanitize(documentName, next.type, { ...entry, _id: document.id });
}

export async function prepareDelete(place: Place, id: string, options: Data): Promise<Prepared> {
  const document = await existing(place, id);
  if ((await document._preDelete(options, game.user)) === false) return "refused";
  return hooksAllow(`preDelete${place.documentName}`, options, document) ? { _id: id } : "refused";
}
