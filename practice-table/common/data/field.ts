import { type Data, deepClone } from "../objects.ts";

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  persisted?: boolean;
  label?: string;
  hint?: string;
  validate?: (value: unknown) => unknown;
  validationError?: string;
  [option: string]: unknown;
}

/** Stores a field's prepared value. A function stands for a value that is looked up on each read. */
export function assignField(target: object, name: string, value: unknown): void {
  if (typeof value !== "function") Reflect.set(target, name, value);
  else Object.defineProperty(target, name, { get: (): unknown => value(), configurable: true });
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare persisted: boolean;
  declare label: string;
  declare hint: string;
  readonly options: FieldOptions;
  name = "";
  parent: DataField | undefined;

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, initial: undefined, persisted: true, label: "", hint: "" };
  }

  constructor(options: FieldOptions = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : fallback);
    }
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** Casts and corrects a value without a word. `source` is the object that holds it. */
  clean(value: unknown, source: Data = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(source);
    return given === undefined || given === null ? given : this._cast(given, source);
  }

  /** Throws on a cleaned value that cannot be stored. */
  check(value: unknown, path: string, source: Data = {}): void {
    const problem = this.#problemWith(value, path, source);
    if (problem) throw new DataModelValidationError(`${path}: ${problem}`);
  }

  /** The value that a model holds for this stored one. It never shares an object with the source. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  /** The field that a key of this one's value belongs to. */
  _child(_key: string): DataField | undefined {
    return undefined;
  }

  protected _adopt<Field extends DataField>(field: Field, name: string): Field {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (field.parent) throw new Error(`The "${name}" field already belongs to some other parent.`);
    field.name = name;
    field.parent = this;
    return field;
  }

  protected _empty(): unknown {
    return undefined;
  }

  protected _cast(value: unknown, _source: Data): unknown {
    return deepClone(value);
  }

  protected _problem(_value: unknown, _path: string, _source: Data): string | undefined {
    return undefined;
  }

  #problemWith(value: unknown, path: string, source: Data): string | undefined {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    const problem = this._problem(value, path, source);
    if (problem || this.options.validate?.(value) !== false) return problem;
    return this.options.validationError ?? "is not a valid value";
  }
}
