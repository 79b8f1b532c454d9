import type { DataField } from "../common/data/field.ts";
import { SchemaField } from "../common/data/container-fields.ts";
import type { DataModel } from "../common/data/model.ts";
import { type Data, getProperty } from "../common/objects.ts";

/** A dotted name that starts in capitals, such as `TYPES.Actor.hero`. Foundry also passes plain text through. */
const LOOKS_LIKE_KEY = /^[A-Z][A-Z0-9_]+(\.[\w-]+)+$/;

export class Localization {
  lang = "en";
  /** Empty until `i18nInit`, as in Foundry. */
  translations: Data = {};

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, data?: Data): string {
    const text = getProperty(this.translations, key);
    if (typeof text !== "string") {
      if (LOOKS_LIKE_KEY.test(key)) console.error(`Missing translation: ${key}`);
      return key;
    }
    if (!data) return text;
    return text.replaceAll(/\{([^}]+)\}/g, (_match, name: string) => {
      if (data[name] === undefined) console.error(`Missing translation value: {${name}} in ${key}`);
      return String(data[name]);
    });
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key, data);
  }

  /** Labels a model's fields from `<prefix>.FIELDS.<path>`. The last prefix wins. */
  _localizeModel(model: typeof DataModel): void {
    const visit = (field: DataField, path: string): void => {
      for (const text of ["label", "hint"] as const) {
        if (this.has(`${path}.${text}`)) field[text] = this.localize(`${path}.${text}`);
      }
      const element = field instanceof SchemaField ? undefined : field._child("element");
      if (element) visit(element, `${path}.element`);
      if (field instanceof SchemaField)
        for (const [name, child] of field.entries()) visit(child, `${path}.${name}`);
    };
    for (const prefix of model.LOCALIZATION_PREFIXES) visit(model.schema, `${prefix}.FIELDS`);
  }
}
