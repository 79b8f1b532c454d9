import { say } from "../../casting/reader.ts";
import { formatDieCode, parseDieCode } from "../../rules/dice/d6.ts";
import type { Choice, Field } from "../../rules/pipeline/form.ts";
import { t, type Text } from "../../rules/text.ts";

/** A field, ready for the `field` template. */
export function fieldView(id: string, { type, label, hint, value, options, ...rest }: Field) {
  return {
    ...rest,
    id,
    type,
    [type]: true,
    input: type === "number" || type === "range" ? type : "text",
    label: say(label),
    hint: hint && say(hint),
    value: type === "dieCode" && typeof value === "number" ? formatDieCode(value) : value,
    options: options?.map((option) => ({
      value: option.value,
      label: say(option.label),
      selected: option.value === value,
    })),
  };
}

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Elements are told by what they can do, since a detached window has an `Element` class of its own. */
export function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return target && "closest" in target && typeof target.closest === "function"
    ? target.closest(selector)
    : null;
}

export const isControl = (target: EventTarget | null): target is Control =>
  target !== null && closest(target, "input, select, textarea") === target;

/** What the user has put in a control. An empty number is null. */
export function readControl(control: Control): { value: Choice | null } | { problem: Text } {
  const { value, dataset } = control;
  if (dataset.type === "toggle") return { value: "checked" in control && control.checked };
  if (dataset.type !== "number" && dataset.type !== "range" && dataset.type !== "dieCode") return { value };
  if (control.validity.badInput) return { problem: t("sheet.notANumber") };
  if (!value.trim()) return { value: null };
  if (dataset.type !== "dieCode") return { value: Number(value) };
  const code = parseDieCode(value);
  return "pips" in code ? { value: code.pips } : code;
}
