import { ProseMirrorElement } from "./prose-mirror.ts";

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

function isField(element: Element): element is Field {
  if (element instanceof HTMLInputElement) return !["button", "submit", "reset"].includes(element.type);
  return [HTMLSelectElement, HTMLTextAreaElement, ProseMirrorElement].some((kind) => element instanceof kind);
}

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

export function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map((option) => cast(option.value, dtype));
  }
  if (!(field instanceof HTMLInputElement)) return cast(field.value, dtype);
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String"));
}

/** Radios give the checked value. Other fields that share a name give a list, with null for unticked boxes. */
function valueOfGroup(fields: Field[]): unknown {
  if (fields.every((field) => field.matches("[type=radio]"))) {
    const checked = fields.find((field) => field.matches(":checked"));
    return checked ? valueOf(checked) : null;
  }
  const values = fields.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

/** Every named, enabled field of a form, typed. The keys of `object` stay flat: "system.a.b". */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.querySelectorAll("[name]")]
      .filter(isField)
      .filter((field) => field.name && (disabled || !field.matches(":disabled")))
      .filter((field) => readonly || !field.hasAttribute("readonly"));
    for (const [name, group] of Map.groupBy(fields, (field) => field.name))
      this.set(name, valueOfGroup(group));
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
