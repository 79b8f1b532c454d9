/** `foundry.data.fields`. */
export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
export { DataField, DataField as AnyField } from "./field.ts";
export { EmbeddedDataField } from "./model.ts";
export {
  BooleanField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  StringField,
} from "./scalar-fields.ts";
