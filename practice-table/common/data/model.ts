import { type Data, asData, deepClone, expandObject, isPlainObject } from "../objects.ts";
import { ForcedReplacement, _replace, applyChanges, changesBetween } from "../operators.ts";
import { type DataSchema, SchemaField, sourceOf } from "./container-fields.ts";
import type { FieldOptions } from "./field.ts";

export interface ModelContext {
  parent?: object | null;
  /** The data is already the clean source of a parent's field, and is shared with it. */
  shared?: boolean;
}

export interface UpdateOptions {
  dryRun?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** As in Foundry, the constructor initialises the model, so a subclass's own fields are set after that. */
export class DataModel {
  declare readonly ["constructor"]: typeof DataModel;
  declare _source: Data;
  declare readonly parent: object | null;

  static LOCALIZATION_PREFIXES: string[] = [];
  protected static _schemaName = "";

  static defineSchema(): DataSchema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema =
      schemas.get(this) ?? Object.assign(new SchemaField(this.defineSchema()), { name: this._schemaName });
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** Migrates a whole source, or a partial update to `_current`. */
  static _migrate(data: Data, _current?: Data): Data {
    const migrated: unknown = this.migrateData(data);
    if (!isPlainObject(migrated)) throw new Error(`${this.name}.migrateData must return the data.`);
    return migrated;
  }

  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source));
  }

  static validateJoint(_source: Data): void {}

  static _check(source: Data, path: string = this.name): void {
    this.schema.check(source, path);
    this.validateJoint(source);
  }

  constructor(data: object = {}, context: ModelContext = {}) {
    const given = sourceOf(data);
    const source = context.shared ? given : new.target.cleanData(new.target._migrate(deepClone(given)));
    if (!context.shared) new.target._check(source);
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    this._initialize();
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  reset(): void {
    this._initialize();
  }

  validate(): boolean {
    this.constructor._check(this._source);
    return true;
  }

  /** Changes the source on this client alone, and returns what differed. Invalid changes throw. */
  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const next = this._sourceAfter(this._readChanges(changes, options));
    const difference = changesBetween(this._source, next);
    if (options.dryRun) return difference;
    applyChanges(this._source, difference);
    this._initialize();
    return difference;
  }

  /** Expands and migrates an update. */
  _readChanges(changes: Data, { recursive = true }: UpdateOptions = {}): Data {
    const migrated = this.constructor._migrate(expandObject(changes), this._source);
    if (recursive) return migrated;
    const whole = (value: unknown) => (isPlainObject(value) ? _replace(value) : value);
    return Object.fromEntries(Object.entries(migrated).map(([key, value]) => [key, whole(value)]));
  }

  /** The clean, valid source that an expanded update would leave. */
  _sourceAfter(changes: Data): Data {
    const draft = { ...this._source };
    for (const key in changes)
      if (!(changes[key] instanceof ForcedReplacement)) draft[key] = deepClone(draft[key]);
    const next = this.constructor.cleanData(applyChanges(draft, changes));
    this.constructor._check(next);
    return next;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const prepared = Object.fromEntries(this.schema.keys().map((key) => [key, Reflect.get(this, key)]));
    return JSON.parse(
      JSON.stringify(prepared, (_key, value: unknown) => (value instanceof Set ? [...value] : value)),
    );
  }

  toJSON(): Data {
    return this.toObject();
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    this.schema._initializeInto(this, this._source, this);
  }
}

export class TypeDataModel extends DataModel {
  protected static override _schemaName = "system";

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: object): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: object): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

export class EmbeddedDataField extends SchemaField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: FieldOptions = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override initialize(value: unknown, parent: object): unknown {
    return isPlainObject(value) ? new this.model(value, { parent, shared: true }) : value;
  }
}
