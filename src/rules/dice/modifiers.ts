import { sumBy } from "es-toolkit";
import * as v from "valibot";
import { Text } from "../text.ts";

/** A named bonus or penalty. One point is one pip, so −3 is −1D. */
export const Modifier = v.object({ label: Text, value: v.number() });
export type Modifier = v.InferOutput<typeof Modifier>;

export const sumOf = (modifiers: readonly Modifier[]): number => sumBy(modifiers, ({ value }) => value);

/** A list of this one modifier, or of none when it changes nothing. */
export const modifier = (label: Text, value: number): Modifier[] => (value ? [{ label, value }] : []);
