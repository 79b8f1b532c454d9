import { applyDelta } from "../common/delta.ts";
import { embeddedField, splitUuid } from "../common/hierarchy.ts";
import { type Data, asData, asList } from "../common/objects.ts";
import type { Subject } from "../common/permissions.ts";
import type { Operation } from "../common/protocol.ts";
import type { World } from "./world.ts";

/** The stored list that holds a parent's documents of one kind. A token's actor is a copy, built from its delta. */
function listIn(world: World, pack: string | null, parent: Subject | null, documentName: string): Data[] {
  if (parent?.documentName === "Token" && documentName === "Actor") {
    const { actorId, actorLink, delta } = parent._source;
    const base = world.find("Actor", actorId);
    return base && !actorLink ? [applyDelta(base, delta)] : [];
  }
  if (parent) {
    const field = embeddedField(parent.documentName, documentName);
    const list = asList(parent._source[field]);
    parent._source[field] = list;
    return list;
  }
  if (!pack) return world.all(documentName);
  const { metadata, documents, folders } = world.pack(pack);
  if (documentName !== "Folder" && documentName !== metadata.type)
    throw new Error(`${pack} holds no ${documentName}.`);
  return documentName === "Folder" ? folders : documents;
}

export function sourceIn(list: Data[], documentName: string, id: unknown): Data {
  const source = list.find(({ _id }) => _id === id);
  if (!source) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return source;
}

export function locate(world: World, { documentName, parentUuid, pack }: Operation) {
  let parent: Subject | null = null;
  for (const step of parentUuid ? splitUuid(parentUuid).path : []) {
    const _source = sourceIn(listIn(world, pack, parent, step.documentName), step.documentName, step.id);
    parent = { documentName: step.documentName, _source, parent };
  }
  return { parent, list: listIn(world, pack, parent, documentName) };
}

/**
 * After a write inside a token's actor, copies each item or effect that it touched into the token's delta, whole.
 * Returns the delta, or nothing if the write was elsewhere.
 */
export function recordInDelta({ documentName, _source, parent }: Subject): Data | undefined {
  if (!parent) return undefined;
  const token = parent.parent;
  if (token?.documentName !== "Token") return recordInDelta(parent);
  const field = embeddedField("Actor", documentName);
  const delta = asData(token._source.delta);
  const byId = new Map([...asList(delta[field]), _source].map((source) => [source._id, source]));
  delta[field] = [...byId.values()];
  token._source.delta = delta;
  return delta;
}
