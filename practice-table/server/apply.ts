import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants.ts";
import { CORE_VERSION } from "../common/hierarchy.ts";
import { type Data, asData, deepClone } from "../common/objects.ts";
import { applyChanges, reviveOperators } from "../common/operators.ts";
import { isGM } from "../common/permissions.ts";
import type { Operation } from "../common/protocol.ts";
import { randomID } from "../common/utils.ts";
import { locate, recordInDelta, sourceIn } from "./locate.ts";
import type { World } from "./world.ts";

function stamped(
  { system }: World,
  user: Data,
  { action, documentName, parentUuid }: Operation,
  entry: Data,
): Data {
  if (action === "delete") return entry;
  const now = Date.now();
  const _stats = { ...asData(entry._stats), modifiedTime: now, lastModifiedBy: user._id };
  if (action === "update") return { ...entry, _stats };
  const versions = { coreVersion: CORE_VERSION, systemId: system.id, systemVersion: system.version };
  const source: Data = {
    ...entry,
    _id: entry._id ?? randomID(),
    _stats: { ..._stats, ...versions, createdTime: now },
  };
  if (documentName === "ChatMessage") source.timestamp = now;
  if ("author" in source && !isGM(user)) source.author = user._id;
  if (source.ownership && !parentUuid) {
    source.ownership = { ...asData(source.ownership), [String(user._id)]: DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  }
  return source;
}

/** Writes an operation that has been checked, and returns it as the clients should hear of it. */
export function apply(world: World, user: Data, operation: Operation): Operation {
  const { action, documentName } = operation;
  const { parent, list } = locate(world, operation);
  const entries = operation.entries.map((entry) => stamped(world, user, operation, entry));
  let delta: Data | undefined;
  for (const entry of entries) {
    const source = action === "create" ? deepClone(entry) : sourceIn(list, documentName, entry._id);
    if (action === "create") list.push(source);
    else if (action === "update") applyChanges(source, reviveOperators(entry));
    else list.splice(list.indexOf(source), 1);

    if (parent?.documentName === "Token") {
      delta = applyChanges(asData(parent._source.delta), reviveOperators(entry));
      parent._source.delta = delta;
    } else {
      const _source = action === "delete" ? { _id: entry._id, _tombstone: true } : source;
      delta = recordInDelta({ documentName, _source, parent });
    }
  }
  world.changed();
  return { ...operation, entries, delta: deepClone(delta) };
}
