import { isEqual } from "es-toolkit";
import { type Data, asData, deepClone, isEmpty, isPlainObject, isSafeKey } from "./objects.ts";

const OPERATOR = "__$OPERATOR$__";

export class ForcedDeletion {
  static create = (): ForcedDeletion => new ForcedDeletion();

  toJSON(): Data {
    return { [OPERATOR]: "ForcedDeletion" };
  }
}

export class ForcedReplacement {
  static create = (value: unknown): ForcedReplacement => new ForcedReplacement(value);
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  toJSON(): Data {
    return { [OPERATOR]: "ForcedReplacement", value: this.value };
  }
}

export const _del = ForcedDeletion.create();
export const _replace = ForcedReplacement.create;

/** Turns the operators in an update that came as JSON back into instances. */
export function reviveOperators(changes: Data): Data {
  const revive = (value: unknown): unknown => {
    if (!isPlainObject(value)) return value;
    if (value[OPERATOR] === "ForcedDeletion") return _del;
    return value[OPERATOR] === "ForcedReplacement" ? _replace(value.value) : reviveOperators(value);
  };
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, revive(value)]));
}

/** Applies an expanded update in place: objects merge, and everything else, arrays included, is replaced. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, change] of Object.entries(changes)) {
    if (/^[-=]=/.test(key)) throw new Error(`The key "${key}" is deprecated: use _del or _replace.`);
    if (change === undefined || !isSafeKey(key)) continue;
    if (change instanceof ForcedDeletion) delete target[key];
    else if (change instanceof ForcedReplacement) target[key] = deepClone(change.value);
    else target[key] = isPlainObject(change) ? applyChanges(asData(target[key]), change) : deepClone(change);
  }
  return target;
}

/** The smallest update that turns `before` into `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key in before) if (before[key] !== undefined && after[key] === undefined) changes[key] = _del;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isPlainObject(old) && isPlainObject(value)) {
      const inner = changesBetween(old, value);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (value !== undefined && !isEqual(old, value)) changes[key] = deepClone(value);
  }
  return changes;
}

/** An update of the same shape as `changes`, holding the values that cleaning left in `cleaned`. */
export function cleanedChanges(changes: Data, cleaned: Data): Data {
  const result: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const value = cleaned[key];
    if (change instanceof ForcedDeletion) result[key] = change;
    else if (value === undefined || change === undefined) continue;
    else if (change instanceof ForcedReplacement) result[key] = _replace(value);
    else result[key] = isPlainObject(change) && isPlainObject(value) ? cleanedChanges(change, value) : value;
  }
  return result;
}
