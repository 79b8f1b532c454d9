/** Foundry's Collection: a map that iterates over its values. */
export class Collection<Value> {
  readonly #entries: Map<string, Value>;

  constructor(entries: Iterable<readonly [string, Value]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): Value[] {
    return [...this];
  }

  [Symbol.iterator](): MapIterator<Value> {
    return this.#entries.values();
  }

  get(key: string | null | undefined, { strict = false } = {}): Value | undefined {
    const value = typeof key === "string" ? this.#entries.get(key) : undefined;
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return value;
  }

  getName(name: string): Value | undefined {
    return this.find((value) => Reflect.get(Object(value), "name") === name);
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  set(key: string, value: Value): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<Value> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, Value]> {
    return this.#entries.entries();
  }

  find(test: (value: Value, index: number) => unknown): Value | undefined {
    return this.values().find(test);
  }

  filter(test: (value: Value, index: number) => unknown): Value[] {
    return this.contents.filter(test);
  }

  some(test: (value: Value, index: number) => unknown): boolean {
    return this.values().some(test);
  }

  every(test: (value: Value, index: number) => unknown): boolean {
    return this.values().every(test);
  }

  map<Result>(transform: (value: Value, index: number) => Result): Result[] {
    return this.contents.map(transform);
  }

  reduce<Result>(step: (result: Result, value: Value) => Result, initial: Result): Result {
    return this.values().reduce(step, initial);
  }

  forEach(visit: (value: Value) => void): void {
    for (const value of this) visit(value);
  }
}
