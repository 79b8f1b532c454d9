import { game } from "../../client/game.ts";
import { h, type Attributes } from "../dom.ts";
import { timeSince } from "../time.ts";
import { optionElements, type ChoiceOptions } from "./choices.ts";
import { formGroup, formInput, type InputOptions } from "./form-fields.ts";
import { Handlebars } from "./templates.ts";

type Call<Hash> = { hash: Hash };
type NumberStyle = { decimals?: number; sign?: boolean };

const safe = (...elements: Element[]) => new Handlebars.SafeString(elements.map((e) => e.outerHTML).join(""));

function localize(key: unknown, { hash }: Call<Record<string, string>>): string {
  return Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key));
}

/** As in core, the result is not escaped, and is an object that `eq` will not match with a string. */
function concat(...values: unknown[]): Handlebars.SafeString {
  return new Handlebars.SafeString(values.slice(0, -1).join(""));
}

function numberFormat(value: unknown, { hash: { decimals = 0, sign = false } }: Call<NumberStyle>): string {
  const number = Number(value);
  return (sign && number >= 0 ? "+" : "") + number.toFixed(decimals);
}

function radioBoxes(name: string, choices: Record<string, string>, { hash }: Call<Attributes>) {
  const boxes = Object.entries(choices).map(([value, label]) => {
    const input = h("input", { type: "radio", name, value, checked: value === String(hash.checked) });
    return h("label", { class: "checkbox" }, input, ` ${hash.localize ? game.i18n.localize(label) : label}`);
  });
  return safe(...boxes);
}

const group = (field: unknown, { hash }: Call<InputOptions>) => safe(formGroup(field, hash));

export function registerCoreHelpers(): void {
  Handlebars.registerHelper({
    localize,
    concat,
    numberFormat,
    radioBoxes,
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Call<object>) => hash,
    numberInput: (value: number, { hash }: Call<Attributes>) =>
      safe(h("input", { ...hash, type: "number", value })),
    selectOptions: (choices: object, { hash }: Call<ChoiceOptions>) => safe(...optionElements(choices, hash)),
    formInput: (field: unknown, { hash }: Call<InputOptions>) => safe(formInput(field, hash)),
    formGroup: group,
    formField: group,
    timeSince: (time: number) => timeSince(time),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
