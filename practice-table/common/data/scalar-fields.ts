import { asData } from "../objects.ts";
import { DataField, type FieldOptions } from "./field.ts";

function choiceProblem(choices: unknown, value: unknown): string | undefined {
  if (!choices) return undefined;
  const all: unknown = typeof choices === "function" ? choices() : choices;
  const valid = Array.isArray(all) ? all.includes(value) : Object.hasOwn(asData(all), String(value));
  return valid ? undefined : `${String(value)} is not a valid choice`;
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  static override get _defaults(): FieldOptions {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  protected override _cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) {
      const base = this.min ?? 0;
      number = Number((base + Math.round((number - base) / this.step) * this.step).toFixed(8));
    }
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _problem(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    if (this.positive && Number(value) <= 0) return "must be a positive number";
    return choiceProblem(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.choices) return;
    this.nullable = options.nullable ?? false;
    this.blank = options.blank === true;
  }

  protected override _empty(): string | undefined {
    return this.blank ? "" : undefined;
  }

  protected override _cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _problem(value: unknown): string | undefined {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return choiceProblem(this.choices, value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

/** A string that is either absent or of a set form. */
class ReferenceField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }
}

export class FilePathField extends ReferenceField {
  constructor(options: FieldOptions = {}) {
    super(options);
    if (!Array.isArray(options.categories)) throw new Error("A FilePathField needs its categories.");
  }

  protected override _problem(value: unknown): string | undefined {
    if (value === "") return super._problem(value);
    const isImage = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(String(value));
    return isImage || String(this.options.categories) !== "IMAGE"
      ? undefined
      : "does not have a valid file extension";
  }
}

export class DocumentIdField extends ReferenceField {
  protected override _cast(value: unknown): string | null {
    return super._cast(typeof value === "object" ? Reflect.get(Object(value), "id") : value);
  }

  protected override _problem(value: unknown): string | undefined {
    return /^[a-z0-9]{16}$/i.test(String(value)) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends ReferenceField {
  protected override _problem(value: unknown): string | undefined {
    if (value === "") return super._problem(value);
    return /\.[a-z0-9]{16}$/i.test(String(value)) ? undefined : "must be a valid UUID";
  }
}

export class JSONField extends StringField {
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}
