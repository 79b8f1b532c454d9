import * as v from "valibot";
import { t, Text } from "../text.ts";

export const Choice = v.union([v.string(), v.number(), v.boolean()]);
export type Choice = v.InferOutput<typeof Choice>;
export const Choices = v.record(v.string(), Choice);
export type Choices = v.InferOutput<typeof Choices>;

/** One input, wherever it is drawn: in the dialog, on a card or on a sheet. */
export const Field = v.object({
  name: v.string(),
  type: v.picklist(["number", "range", "dieCode", "text", "lines", "toggle", "select"]),
  label: Text,
  hint: v.optional(Text),
  value: v.nullable(Choice),
  min: v.optional(v.number()),
  max: v.optional(v.number()),
  step: v.optional(v.number()),
  options: v.optional(v.array(v.object({ value: v.string(), label: Text }))),
  /** Words to offer while typing. */
  suggestions: v.optional(v.array(v.string())),
});
export type Field = v.InferOutput<typeof Field>;

export interface FieldGroup {
  label?: Text;
  /** Rarely used, so closed at first. */
  folded?: boolean;
  fields: Field[];
}

interface Labelled<Value> {
  label: Text;
  hint?: Text;
  initial?: Value;
}

interface Numeric extends Labelled<number> {
  min?: number;
  max?: number;
  /** 1 unless stated, in which case fractions are allowed. */
  step?: number;
  type?: "number" | "range" | "dieCode";
}

/**
 * A plan's options. Each call both declares an input and returns the player's choice for it, so a
 * plan reads as plain code and its dialog can never drift from it.
 */
export class Form {
  readonly groups: FieldGroup[];
  /** Choices that are not valid for their input. They refuse the plan. */
  readonly problems: Text[];
  readonly #given: Choices;
  readonly #lenient: boolean;
  readonly #prefix: string;

  /** When `lenient`, as in the dialog, a selection that is no longer on offer falls back to the default. */
  constructor(given: Choices, lenient = false, within?: { form: Form; prefix: string }) {
    this.#given = given;
    this.#lenient = lenient;
    this.#prefix = within?.prefix ?? "";
    this.groups = within?.form.groups ?? [{ fields: [] }];
    this.problems = within?.form.problems ?? [];
  }

  /** The same form, for a plan that is part of a larger one. */
  scope(name: string): Form {
    return new Form(this.#given, this.#lenient, { form: this, prefix: `${this.#prefix}${name}:` });
  }

  /** Starts a group. Inside a scope, the enclosing plan's group goes on instead. */
  section(label: Text, { folded = false } = {}): void {
    if (!this.#prefix) this.groups.push({ label, folded, fields: [] });
  }

  get choices(): Choices {
    const fields = this.groups.flatMap((group) => group.fields);
    return Object.fromEntries(fields.flatMap(({ name, value }) => (value === null ? [] : [[name, value]])));
  }

  number(name: string, { initial, type = "number", ...field }: Numeric): number {
    const { min = -1e6, max = 1e6, step } = field;
    const fallback = initial ?? Math.max(0, min);
    const given = this.#given[this.#prefix + name] ?? fallback;
    const valid =
      typeof given === "number" && given >= min && given <= max && (!!step || Number.isInteger(given));
    // A slider cannot show a value beyond its ends, so it moves with them.
    const slid = this.#lenient && type === "range" && typeof given === "number";
    const value = valid ? given : slid ? Math.max(min, Math.min(max, given)) : fallback;
    if (!valid && !slid)
      this.problems.push(t("refusal.outOfRange", { label: field.label, value: String(given), min, max }));
    this.#add({ ...field, name, type, value: slid ? value : given });
    return value;
  }

  toggle(name: string, { initial = false, ...field }: Labelled<boolean>): boolean {
    const given = this.#given[this.#prefix + name] ?? initial;
    if (typeof given !== "boolean") this.#reject(field.label, given, ["true", "false"]);
    this.#add({ ...field, name, type: "toggle", value: given === true });
    return given === true;
  }

  text(name: string, { initial = "", ...field }: Labelled<string> & { suggestions?: string[] }): string {
    const value = String(this.#given[this.#prefix + name] ?? initial);
    this.#add({ ...field, name, type: "text", value });
    return value.trim();
  }

  /** Returns the chosen option itself, so options can carry whatever the plan needs. */
  select<Option extends { value: string; label: Text }>(
    name: string,
    { initial, options, ...field }: Labelled<string> & { options: readonly [Option, ...Option[]] },
  ): Option;
  select<Option extends { value: string; label: Text }>(
    name: string,
    field: Labelled<string> & { options: readonly Option[] },
  ): Option | undefined;
  select(
    name: string,
    { initial, options, ...field }: Labelled<string> & { options: readonly { value: string; label: Text }[] },
  ) {
    const given = this.#given[this.#prefix + name];
    const find = (wanted: Choice | undefined) => options.find(({ value }) => value === String(wanted));
    if (given !== undefined && !find(given) && !this.#lenient)
      this.#reject(
        field.label,
        given,
        options.map(({ value }) => value),
      );
    const chosen = find(given) ?? find(initial) ?? options[0];
    const listed = options.map(({ value, label }) => ({ value, label }));
    if (chosen) this.#add({ ...field, name, type: "select", value: chosen.value, options: listed });
    return chosen;
  }

  /** A selection among ids, each labelled by the phrase `<labels>.<id>`. */
  pick<const Id extends string>(
    name: string,
    ids: readonly [Id, ...Id[]],
    labels: string,
    field: Labelled<Id>,
  ): Id {
    const options = ids.map((value) => ({ value, label: t(`${labels}.${value}`) }));
    return this.select(name, { ...field, options })?.value ?? ids[0];
  }

  #add(field: Field): void {
    this.groups.at(-1)?.fields.push({ ...field, name: this.#prefix + field.name });
  }

  #reject(label: Text, given: Choice, allowed: string[]): void {
    this.problems.push(t("refusal.notAnOption", { label, value: String(given), options: { list: allowed } }));
  }
}
