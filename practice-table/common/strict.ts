/** Promises and JSON look for these on any object. */
const PROBES = new Set(["then", "toJSON"]);

export const unimplemented = (name: string): Error =>
  new Error(`The practice table does not implement ${name}.`);

/** Makes reading a missing member an error, so that no code passes here by leaning on `undefined`. */
export function strict<Target extends object>(name: string, target: Target): Target {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (typeof key === "string" && !(key in object) && !PROBES.has(key))
        throw unimplemented(`${name}.${key}`);
      return Reflect.get(object, key, receiver);
    },
  });
}
