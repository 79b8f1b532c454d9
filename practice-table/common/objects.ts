/** Any plain object: a document's source, an update, a bag of options. */
export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isPlainObject(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isPlainObject) : []);

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);
export const isSafeKey = (key: string): boolean => !UNSAFE_KEYS.has(key);

/** Copies arrays and plain objects. As in Foundry, a Set or any other instance is shared, not copied. */
export function deepClone<T>(original: T): T;
export function deepClone(original: unknown): unknown {
  if (Array.isArray(original)) return original.map((entry: unknown) => deepClone(entry));
  if (!isPlainObject(original)) return original;
  const copy: Data = {};
  for (const key in original) if (isSafeKey(key)) copy[key] = deepClone(original[key]);
  return copy;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object === "object" && object !== null && path in object) return Reflect.get(object, path);
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export const hasProperty = (object: unknown, path: string): boolean =>
  getProperty(object, path) !== undefined;

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!keys.every(isSafeKey)) return false;
  const last = keys.pop() ?? path;
  let target = object;
  for (const key of keys) {
    const next: unknown = Reflect.get(target, key) ?? {};
    if (typeof next !== "object" || next === null)
      throw new Error(`Cannot set ${path}: ${key} is no object.`);
    Reflect.set(target, key, next);
    target = next;
  }
  return (!(last in target) || Reflect.get(target, last) !== value) && Reflect.set(target, last, value);
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  return isPlainObject(value) ? expandObject(value) : value;
}

/** Dots are expanded at every depth, inside arrays too, which is why a UUID cannot be a key. */
export function expandObject(object: Data): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const {
    inplace = true,
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
  } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const current = target[key];
    if (recursive && isPlainObject(current) && isPlainObject(value)) {
      mergeObject(current, value, { insertKeys: insertValues, insertValues, overwrite });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}
