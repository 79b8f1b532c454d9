import { mapValues } from "es-toolkit";
import type { Shape } from "../rules/schema/index.ts";

type DataField = foundry.data.fields.DataField.Any;

export const numberField = ({ initial, integer, nullable, min, max }: Extract<Shape, { kind: "number" }>) =>
  new foundry.data.fields.NumberField({ required: true, initial, integer, nullable, min, max });

/** Foundry's field for a shape. Every option is stated, as Foundry's defaults differ from field to field. */
function fieldOf(shape: Shape): DataField {
  const { fields } = foundry.data;
  const given = { required: true, nullable: false };
  switch (shape.kind) {
    case "number":
      return numberField(shape);
    case "text":
      if (shape.look === "html")
        return new fields.HTMLField({ ...given, blank: true, initial: shape.initial });
      return new fields.StringField({ ...given, blank: true, initial: shape.initial });
    case "flag":
      return new fields.BooleanField({ ...given, initial: shape.initial });
    case "choice": {
      const { initial, options } = shape;
      return new fields.StringField({
        ...given,
        blank: options.includes(""),
        initial,
        choices: [...options],
      });
    }
    case "list":
      return new fields.ArrayField(fieldOf(shape.item));
    case "group":
      return new fields.SchemaField(fieldsOf(shape.entries));
  }
}

export const fieldsOf = (entries: Record<string, Shape>): foundry.data.fields.DataSchema =>
  mapValues(entries, fieldOf);
