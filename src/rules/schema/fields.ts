import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { type NumberShape, shapeOf, shaped } from "./shape.ts";

// Builders for stored data. Each gives a valibot schema with a default, and records its Shape.

interface Bounds {
  min?: number;
  max?: number;
}

function bounded({ integer, min = -1e12, max = 1e12 }: Bounds & { integer: boolean }) {
  const number = v.pipe(v.number(), v.minValue(min), v.maxValue(max));
  return integer ? v.pipe(number, v.integer()) : number;
}

function number(initial: number, options: Omit<NumberShape, "kind" | "initial" | "nullable">) {
  const shape = { kind: "number", initial, nullable: false, ...options } as const;
  return shaped(v.optional(bounded(shape), initial), shape);
}

export const int = (initial = 0, bounds: Bounds = {}) => number(initial, { integer: true, ...bounds });

export const decimal = (initial = 0, bounds: Bounds = {}) => number(initial, { integer: false, ...bounds });

/** A D6 pool, stored as pips (three to a die) so that Active Effects can add to it. */
export const dieCode = (pips = 6) => number(pips, { integer: true, min: 0, max: 302, dieCode: true });

/** A number that may be left empty, and starts so. */
export function optionalNumber(options: Bounds & { integer?: boolean; dieCode?: boolean } = {}) {
  const shape = { kind: "number", initial: null, nullable: true, integer: true, ...options } as const;
  return shaped(v.optional(v.nullable(bounded(shape)), null), shape);
}

const string = (initial: string, look: "line" | "lines" | "html") =>
  shaped(v.optional(v.string(), initial), { kind: "text", initial, look });

export const text = (initial = "") => string(initial, "line");
export const lines = () => string("", "lines");
export const html = () => string("", "html");

export const flag = (initial = false) => shaped(v.optional(v.boolean(), initial), { kind: "flag", initial });

/** One of `options`, the first unless stated. Each is labelled by the phrase `<labels>.<option>`. */
export function choice<const O extends readonly [string, ...string[]]>(
  options: O,
  labels: string,
  initial: O[number] = options[0],
): v.GenericSchema<O[number] | undefined, O[number]> {
  const picklist: v.GenericSchema<O[number]> = v.picklist(options);
  return shaped(v.optional(picklist, initial), { kind: "choice", initial, options, labels });
}

export const list = <S extends v.GenericSchema>(item: S) =>
  shaped(
    v.optional(v.array(item), () => []),
    { kind: "list", item: shapeOf(item) },
  );

export type Entries = Record<string, v.GenericSchema>;
export type Group<E extends Entries> = v.GenericSchema<unknown, { [K in keyof E]: v.InferOutput<E[K]> }>;

/** Every entry has a default, so a group that is left out is a group of defaults. */
export function group<const E extends Entries>(entries: E): Group<E>;
export function group(entries: Entries): v.GenericSchema {
  return shaped(v.optional(v.strictObject(entries), {}), {
    kind: "group",
    entries: mapValues(entries, shapeOf),
  });
}

/** A pool's stored value. Its maximum is derived unless the type stores one beside it. */
export const meter = (initial: number, bounds: Bounds = {}) => group({ value: int(initial, bounds) });
