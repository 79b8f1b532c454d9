import { type Data, asData, asList, deepClone } from "./objects.ts";
import { applyChanges } from "./operators.ts";

/** A delta's items and effects replace the base actor's whole, by id. A tombstone removes one. */
function overlay(base: unknown, delta: unknown): Data[] {
  const byId = new Map([...asList(base), ...asList(delta)].map((source) => [source._id, source]));
  return deepClone([...byId.values()].filter((source) => !source._tombstone));
}

/** The source of an unlinked token's actor. It keeps the base actor's id. */
export function applyDelta({ items, effects, ...base }: Data, delta: unknown): Data {
  const { items: ownItems, effects: ownEffects, ...changes } = asData(delta);
  return {
    ...applyChanges(deepClone(base), changes),
    _id: base._id,
    items: overlay(items, ownItems),
    effects: overlay(effects, ownEffects),
  };
}
