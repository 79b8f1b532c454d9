import { type Data, asData, deepClone, isPlainObject } from "../objects.ts";
import { DataField, type FieldOptions, assignField } from "./field.ts";

export type DataSchema = Record<string, DataField>;

/** A model given where its source belongs stands for that source. */
export function sourceOf(value: unknown): Data {
  return asData(isPlainObject(value) ? value : Reflect.get(Object(value), "_source"));
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _empty(): Data {
    return {};
  }

  protected override _cast(value: unknown, _source: Data): Data {
    return deepClone(sourceOf(value));
  }
}

export class SchemaField extends DataField {
  readonly fields: DataSchema = {};
  readonly #entries: [string, DataField][];

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  constructor(fields: DataSchema, options: FieldOptions = {}) {
    super(options);
    this.#entries = Object.entries(fields);
    for (const [name, field] of this.#entries) this.fields[name] = this._adopt(field, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return [...this.#entries];
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const keys = typeof path === "string" ? path.split(".") : path;
    return keys.reduce<DataField | undefined>((field, key) => field?._child(key), this);
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required ? this._cast({}) : super.getInitialValue(source);
  }

  override initialize(value: unknown, model: object): unknown {
    return isPlainObject(value) ? this._initializeInto({}, value, model) : value;
  }

  _initializeInto(target: object, source: Data, model: object): object {
    for (const [name, field] of this.#entries) {
      const stored = field.persisted ? source[name] : field.clean(undefined, source);
      assignField(target, name, field.initialize(stored, model));
    }
    return target;
  }

  override _child(key: string): DataField | undefined {
    return this.get(key);
  }

  protected override _cast(value: unknown): Data {
    // Later fields see the cleaned values of earlier ones.
    const given = { ...sourceOf(value) };
    const cleaned: Data = {};
    for (const [name, field] of this.#entries) {
      if (!field.persisted) continue;
      given[name] = field.clean(given[name], given);
      if (given[name] !== undefined) cleaned[name] = given[name];
    }
    return cleaned;
  }

  protected override _problem(value: unknown, path: string): undefined {
    const source = asData(value);
    for (const [name, field] of this.#entries) {
      if (field.persisted) field.check(source[name], `${path}.${name}`, source);
    }
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isPlainObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, row]) => [key, this.element.initialize(row, model)]),
    );
  }

  override _child(): DataField {
    return this.element;
  }

  protected override _cast(value: unknown): Data {
    const { validateKey } = this.options;
    const rows = Object.entries(sourceOf(value));
    const kept = rows.filter(([key]) => typeof validateKey !== "function" || validateKey(key) !== false);
    return Object.fromEntries(kept.map(([key, row]) => [key, this.element.clean(row)]));
  }

  protected override _problem(value: unknown, path: string): undefined {
    for (const [key, row] of Object.entries(asData(value))) this.element.check(row, `${path}.${key}`);
  }
}

/** An object with numbers for keys becomes an array of those rows alone, so `list.0.x` loses the rest. */
function rowsOf(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return [...value];
  if (!isPlainObject(value)) return [value];
  const rows: unknown[] = [];
  for (const [key, row] of Object.entries(value)) if (/^\d+$/.test(key)) rows[Number(key)] = row;
  return [...rows];
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((row) => this.element.initialize(row, model)) : value;
  }

  override _child(): DataField {
    return this.element;
  }

  protected override _empty(): unknown[] {
    return [];
  }

  protected override _cast(value: unknown): unknown[] {
    return rowsOf(value).map((row) => this.element.clean(row));
  }

  protected override _problem(value: unknown, path: string): string | undefined {
    const rows = rowsOf(value);
    for (const [index, row] of rows.entries()) this.element.check(row, `${path}.${index}`);
    if (rows.length < this.min) return `cannot have fewer than ${this.min} elements`;
    return rows.length > this.max ? `cannot have more than ${this.max} elements` : undefined;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    const rows = super.initialize(value, model);
    return Array.isArray(rows) ? new Set(rows) : rows;
  }
}
