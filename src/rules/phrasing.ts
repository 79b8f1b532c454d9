import { mapValues, memoize } from "es-toolkit";
import type { Text } from "./text.ts";
import { DAY, HOUR, MINUTE } from "./units.ts";

/** Who is reading, and in what language. */
export interface Reader {
  language: string;
  /** The phrase at `TRIWEAVE.<key>`, with its `{names}` filled in. */
  phrase(key: string, args?: Record<string, string>): string;
  nameOf(actor: string): string;
  mayKnow(actor: string): boolean;
}

/** Making a format takes far longer than using it. */
const formatsOf = memoize((language: string) => ({
  some: new Intl.DurationFormat(language, { style: "long" }),
  none: new Intl.DurationFormat(language, { style: "long", secondsDisplay: "always" }),
}));

function inWords(seconds: number, language: string): string {
  const whole = Math.round(Math.abs(seconds));
  const parts = {
    days: Math.floor(whole / DAY),
    hours: Math.floor((whole % DAY) / HOUR),
    minutes: Math.floor((whole % HOUR) / MINUTE),
    seconds: whole % MINUTE,
  };
  return formatsOf(language)[whole ? "some" : "none"].format(parts);
}

/** Plain text, never HTML. */
export function phrase(text: Text, reader: Reader): string {
  if (typeof text === "string") return text;
  if (typeof text === "number") return String(Math.round(text * 1000) / 1000).replace("-", "−");
  if ("actor" in text) return reader.nameOf(text.actor);
  if ("hidden" in text) return reader.mayKnow(text.hidden) ? phrase(text.text, reader) : "?";
  if ("list" in text)
    return text.list
      .map((item) => phrase(item, reader))
      .join(", ")
      .replaceAll(".,", ".");
  if ("seconds" in text) return inWords(text.seconds, reader.language);
  return reader.phrase(text.key, text.args && mapValues(text.args, (value) => phrase(value, reader)));
}
