import { embeddedIn, subtypesOf } from "../common/hierarchy.ts";
import { type Data, asList, hasProperty } from "../common/objects.ts";
import { type Asker, isGM, mayWrite } from "../common/permissions.ts";
import type { Manifest, Operation } from "../common/protocol.ts";
import { locate, sourceIn } from "./locate.ts";
import type { World } from "./world.ts";

function checkSubtype(system: Manifest, documentName: string, source: Data): void {
  if (typeof source.type === "string" && subtypesOf(documentName, system)?.includes(source.type) === false) {
    throw new Error(`"${source.type}" is not a valid type for the ${documentName} Document class.`);
  }
  for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
    for (const child of asList(source[field])) checkSubtype(system, childName, child);
  }
}

/** Throws if any part of an operation may not be written. It changes nothing. */
export function check(world: World, user: Data, operation: Operation): void {
  const { action, documentName, pack, entries } = operation;
  if (pack && world.pack(pack).metadata.packageType !== "world") {
    throw new Error(`You may not ${action} documents in the locked compendium ${pack}.`);
  }
  const asker: Asker = { user, actorSource: (id) => world.find("Actor", id) };
  const { parent, list } = locate(world, operation);
  const taken = new Set(action === "create" ? list.map(({ _id }) => _id) : []);
  for (const entry of entries) {
    const _source = action === "create" ? entry : sourceIn(list, documentName, entry._id);
    if (typeof entry._id === "string" && taken.has(entry._id) && action !== "update") {
      throw new Error(`The _id [${entry._id}] is already used in this ${documentName} collection.`);
    }
    taken.add(entry._id);
    const gmOnly = world.system.documentTypes?.[documentName]?.[String(_source.type)]?.gmOnlyFields ?? [];
    const reserved =
      pack !== null || (action === "update" && gmOnly.some((path) => hasProperty(entry.system, path)));
    if (!mayWrite(asker, action, { documentName, _source, parent }, entry) || (reserved && !isGM(user))) {
      throw new Error(
        `User ${String(user.name)} lacks permission to ${action} ${documentName} [${String(entry._id)}].`,
      );
    }
    checkSubtype(world.system, documentName, entry);
  }
}
