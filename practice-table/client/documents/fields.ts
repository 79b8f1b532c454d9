/** The fields that core documents are made of. */
import type { DataSchema } from "../../common/data/container-fields.ts";
import type { FieldOptions } from "../../common/data/field.ts";
import * as fields from "../../common/data/fields.ts";
import type { TypeDataModel } from "../../common/data/model.ts";
import { type Data, asData, asList, getProperty } from "../../common/objects.ts";
import { EmbeddedCollection } from "../collections/documents.ts";
import { documentConfig, getDocumentClass } from "../config.ts";
import { game } from "../game.ts";
import { worldCollection } from "../uuid.ts";
import type { Document } from "./document.ts";

export const modelFor = (documentName: string, type: unknown): typeof TypeDataModel | undefined =>
  documentConfig(documentName).dataModels[String(type)];

class TypeDataField extends fields.ObjectField {
  readonly #documentName: string;

  constructor(documentName: string) {
    super();
    this.#documentName = documentName;
  }

  override initialize(value: unknown, parent: Document): unknown {
    const Model = modelFor(this.#documentName, parent._source.type);
    return Model ? new Model(asData(value), { parent, shared: true }) : super.initialize(value, parent);
  }

  protected override _cast(value: unknown, source: Data): Data {
    const data = super._cast(value, source);
    return modelFor(this.#documentName, source.type)?.cleanData(data) ?? data;
  }

  protected override _problem(value: unknown, path: string, source: Data): undefined {
    modelFor(this.#documentName, source.type)?._check(asData(value), path);
  }
}

/** Children clean and check their own sources as they are built. */
export class EmbeddedCollectionField extends fields.DataField {
  readonly #documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.#documentName = documentName;
  }

  override initialize(_value: unknown, model: Document): unknown {
    const existing: unknown = Reflect.get(model, this.name);
    if (existing instanceof EmbeddedCollection) return existing._sync();
    return new EmbeddedCollection(this.#documentName, model, this.name)._sync();
  }

  protected override _cast(value: unknown): Data[] {
    return asList(value);
  }
}

/** Stores an id, and reads as the document, or as null once that is gone. */
export class ForeignDocumentField extends fields.DocumentIdField {
  readonly #documentName: string;

  constructor(documentName: string, options: FieldOptions = {}) {
    super(options);
    this.#documentName = documentName;
  }

  override initialize(id: unknown, model: object): unknown {
    return () => {
      const pack = this.#documentName === "Folder" ? getProperty(model, "pack") : null;
      const collection =
        typeof pack === "string" ? game.packs.get(pack)?.folders : worldCollection(this.#documentName);
      return collection?.get(String(id)) ?? null;
    };
  }
}

export const name = () => new fields.StringField({ required: true, blank: false });
export const text = (initial = "") => new fields.StringField({ required: true, initial });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const image = (initial: string | null = null) =>
  new fields.FilePathField({ categories: ["IMAGE"], initial });
export const number = (initial: number, options: FieldOptions = {}) =>
  new fields.NumberField({ required: true, nullable: false, initial, ...options });
export const numberOrNull = (options: FieldOptions = {}) =>
  new fields.NumberField({ required: true, ...options });

export function baseFields(): DataSchema {
  const stamp = () => new fields.StringField({ required: true, nullable: true, blank: false });
  return {
    _id: new fields.DocumentIdField(),
    flags: new fields.ObjectField(),
    _stats: new fields.SchemaField({
      coreVersion: stamp(),
      systemId: stamp(),
      systemVersion: stamp(),
      createdTime: numberOrNull(),
      modifiedTime: numberOrNull(),
      lastModifiedBy: stamp(),
      compendiumSource: new fields.DocumentUUIDField(),
      duplicateSource: new fields.DocumentUUIDField(),
      exportSource: new fields.ObjectField({ nullable: true, initial: null }),
    }),
  };
}

/** What every document in a sidebar directory has. */
export function directoryFields(): DataSchema {
  return {
    ...baseFields(),
    name: name(),
    folder: new ForeignDocumentField("Folder"),
    sort: number(0, { integer: true }),
    ownership: new fields.ObjectField({ initial: { default: 0 } }),
  };
}

export function typeFields(documentName: string, initial?: string): DataSchema {
  const choices = () => getDocumentClass(documentName).TYPES;
  return {
    type: new fields.StringField({ required: true, choices, initial }),
    system: new TypeDataField(documentName),
  };
}
