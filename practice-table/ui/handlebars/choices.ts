import { game } from "../../client/game.ts";
import { h } from "../dom.ts";

export interface ChoiceOptions {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

function read(source: unknown, key: string): string | undefined {
  const value: unknown = typeof source === "object" && source ? Reflect.get(source, key) : undefined;
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/** Choices are a record or a list, of labels or of objects. A plain list's values are its indexes, as in core. */
export function optionElements(choices: object, options: ChoiceOptions): HTMLElement[] {
  const { blank, localize, sort, valueAttr = "value", labelAttr = "label" } = options;
  const translate = (label: string) => (localize && label ? game.i18n.localize(label) : label);
  const selected = (options.selected instanceof Set ? [...options.selected] : [options.selected].flat()).map(
    String,
  );
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => ({
    value: (Array.isArray(choices) || options.valueAttr ? read(choice, valueAttr) : undefined) ?? key,
    label: translate(read(choice, labelAttr) ?? String(choice)),
    group: translate(read(choice, "group") ?? ""),
  }));
  if (sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") entries.unshift({ value: "", label: translate(blank), group: "" });
  return [...Map.groupBy(entries, (entry) => entry.group)].flatMap(([group, members]): HTMLElement[] => {
    const elements = members.map(({ value, label }) =>
      h("option", { value, selected: selected.includes(value) }, label),
    );
    return group ? [h("optgroup", { label: group }, ...elements)] : elements;
  });
}
