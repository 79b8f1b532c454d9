import { isEqual, isPlainObject } from "es-toolkit";

export function valueAt(data: unknown, path: string): unknown {
  let value = data;
  for (const key of path.split("."))
    value = typeof value === "object" && value ? Reflect.get(value, key) : undefined;
  return value;
}

/** Writes in place, making groups on the way. */
export function setAt(data: object, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (!rest.length) return void Reflect.set(data, key, value);
  const inner: unknown = Reflect.get(data, key);
  const group = typeof inner === "object" && inner ? inner : {};
  Reflect.set(data, key, group);
  setAt(group, rest.join("."), value);
}

/** Whether `whole` still holds all of `part`. Foundry fills in defaults and trims text when it stores. */
export function holds(whole: unknown, part: unknown): boolean {
  if (isPlainObject(part))
    return Object.entries(part).every(([key, value]) => holds(valueAt(whole, key), value));
  if (Array.isArray(part))
    return (
      Array.isArray(whole) &&
      whole.length === part.length &&
      part.every((value, index) => holds(whole[index], value))
    );
  if (typeof part === "string" && typeof whole === "string") return part.trim() === whole.trim();
  return isEqual(whole ?? null, part ?? null);
}
