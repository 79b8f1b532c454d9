import { game } from "../../client/game.ts";
import type { SettingConfig } from "../../client/settings.ts";
import { DataField } from "../../common/data/field.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../../common/data/scalar-fields.ts";
import { unimplemented } from "../../common/strict.ts";
import { h, parseHTML, type Attributes } from "../dom.ts";
import type { Field } from "../ux/form-data.ts";
import { ProseMirrorElement } from "../ux/prose-mirror.ts";
import { optionElements, type ChoiceOptions } from "./choices.ts";

export interface InputOptions extends ChoiceOptions {
  name?: string;
  id?: string;
  rootId?: string;
  value?: unknown;
  label?: string;
  hint?: string;
  classes?: string;
  stacked?: boolean;
  disabled?: boolean;
  readonly?: boolean;
  placeholder?: string;
  choices?: object;
  options?: object;
  dataset?: Record<string, string>;
  elementType?: string;
  toggled?: boolean;
  enriched?: string;
}

const asText = (value: unknown) =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

function select(
  field: StringField | NumberField,
  choices: unknown,
  attributes: Attributes,
  options: InputOptions,
): Field {
  const numeric = field instanceof NumberField;
  const listed: unknown = typeof choices === "function" ? choices() : choices;
  const plain = Array.isArray(listed) && typeof listed[0] !== "object";
  const all: object = plain ? Object.fromEntries(listed.map((choice) => [choice, choice])) : Object(listed);
  const blank = !field.required || (numeric ? field.nullable : field.blank) ? "" : undefined;
  const entries = optionElements(all, { blank, ...options, selected: options.value });
  return h("select", { ...attributes, "data-dtype": numeric && "Number" }, ...entries);
}

function richText(attributes: Attributes, { value, toggled, enriched }: InputOptions): Field {
  const editor = new ProseMirrorElement();
  for (const attribute of h("div", { ...attributes, toggled, value: asText(value) }).attributes) {
    editor.setAttribute(attribute.name, attribute.value);
  }
  editor.append(parseHTML(enriched ?? ""));
  return editor;
}

function inputFor(field: DataField, attributes: Attributes, options: InputOptions): Field {
  const value = asText(options.value);
  if (field instanceof BooleanField)
    return h("input", { ...attributes, type: "checkbox", checked: Boolean(options.value) });
  if (field instanceof HTMLField) return richText(attributes, options);
  if (!(field instanceof NumberField || field instanceof StringField)) {
    throw unimplemented(`an input for a ${field.constructor.name}`);
  }
  const choices = options.options ?? options.choices ?? field.choices;
  if (choices) return select(field, choices, attributes, options);
  if (field instanceof NumberField) {
    const { min, max, step = field.integer ? 1 : "any" } = field;
    return h("input", { ...attributes, type: "number", value, min, max, step });
  }
  return options.elementType === "textarea"
    ? h("textarea", attributes, value)
    : h("input", { ...attributes, type: "text", value });
}

function checked(field: unknown): DataField {
  if (field instanceof DataField) return field;
  throw new Error("formInput and formGroup need a DataField.");
}

export function formInput(given: unknown, options: InputOptions): Field {
  const field = checked(given);
  const {
    name = field.fieldPath,
    rootId,
    id = rootId && `${rootId}-${name}`,
    disabled,
    readonly,
    placeholder,
  } = options;
  const input = inputFor(
    field,
    { name: String(name), id, disabled, readonly, placeholder, class: options.classes },
    options,
  );
  Object.assign(input.dataset, options.dataset);
  return input;
}

/** As in core, the label is tied to its input only when there is an `id` or a `rootId`. */
export function formGroup(given: unknown, { classes = "", stacked, ...options }: InputOptions): HTMLElement {
  const field = checked(given);
  const { label = field.label || field.fieldPath, hint = field.hint } = options;
  const translate = (text: string) => (options.localize ? game.i18n.localize(String(text)) : String(text));
  const input = formInput(field, options);
  return h(
    "div",
    { class: `form-group ${stacked ? "stacked" : ""} ${classes}`.trim() },
    h("label", { for: input.id || null }, translate(label)),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, translate(hint)),
  );
}

/** A setting's type is a DataField, or the constructor of a primitive. */
export function settingInput({ id, type, choices, range }: SettingConfig, value: unknown): Field {
  const options = { name: id, rootId: "setting", value, choices, localize: true };
  if (type instanceof DataField) return formInput(type, options);
  if (type === Boolean) return formInput(new BooleanField(), options);
  if (type === Number)
    return formInput(new NumberField({ required: true, nullable: false, ...range }), options);
  return formInput(new StringField({ required: true, choices }), options);
}
