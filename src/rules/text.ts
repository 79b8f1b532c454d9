import * as v from "valibot";

/**
 * Words for a user, kept as data so that each viewer reads them in their own language and sees only
 * what they may. A plain string is the user's own text and is shown as typed.
 */
export type Text =
  | string
  | number
  | { key: string; args?: Record<string, Text> }
  | { actor: string }
  | { hidden: string; text: Text }
  | { list: Text[] }
  | { seconds: number };

export const Text: v.GenericSchema<Text> = v.lazy(() => TextForms);
const TextForms = v.union([
  v.string(),
  v.number(),
  v.object({ key: v.string(), args: v.optional(v.record(v.string(), Text)) }),
  v.object({ actor: v.string() }),
  v.object({ hidden: v.string(), text: Text }),
  v.object({ list: v.array(Text) }),
  v.object({ seconds: v.number() }),
]);

/** The phrase at `TRIWEAVE.<key>` in the language file. */
export const t = (key: string, args?: Record<string, Text>): Text => (args ? { key, args } : { key });

/** An actor's name, for viewers who may know it. */
export const who = (actor: string): Text => ({ actor });

/** Shown as "?" to viewers who may not read this actor's sheet. */
export const hidden = (actor: string, text: Text): Text => ({ hidden: actor, text });

export const listOf = (list: Text[]): Text => ({ list });

/** A length of time, in words. */
export const span = (seconds: number): Text => ({ seconds });

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
