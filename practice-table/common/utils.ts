/** `foundry.utils`. */
export {
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  isPlainObject,
  mergeObject,
  setProperty,
} from "./objects.ts";
export { Collection } from "./collection.ts";
export { debounce, escape as escapeHTML } from "es-toolkit";

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => ID_CHARACTERS[number % ID_CHARACTERS.length]).join("");
}

/** Runs at most `max` tasks at once, in the order that they were added. */
export class Semaphore {
  readonly max: number;
  active = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(max = 1) {
    this.max = max;
  }

  async add<Args extends unknown[], Result>(task: (...args: Args) => Result, ...args: Args) {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 100);
}
