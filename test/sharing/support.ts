import * as fc from "fast-check";
import { phrase } from "../../src/rules/phrasing.ts";
import { read } from "../../src/sharing/index.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { english, PHRASES } from "../support/language.ts";

export const SEEDED = { seed: 7, numRuns: 200 };

/** Every Item in the system's compendia. */
export const SHIPPED = [...loadPacks().values()]
  .filter(({ meta }) => meta.type === "Item")
  .flatMap(({ documents }) => [...documents.values()]);

export const say = (text) =>
  phrase(text, { language: "en", phrase: english, nameOf: String, mayKnow: () => true });
export const typeName = (type) => PHRASES[`TYPES.Item.${type}`];

const lines = (remarks) => remarks.map(({ where, message }) => `${say(where)}: ${say(message)}`);

/** Reads text, bytes or data as the game does, with its problems and notes in English. */
export async function open(input, options = {}) {
  const typed = typeof input === "string" || input instanceof Uint8Array;
  const reading = await read(typed ? input : JSON.stringify(input), { known: SHIPPED, ...options });
  return { ...reading, problems: lines(reading.problems), notes: lines(reading.notes) };
}

export const grimoire = (...entries) => ({ format: "triweave-grimoire", version: 1, entries });

export const spell = (name, system = {}) => ({
  name,
  type: "spell",
  system: { aspects: [{ name: "Energy" }], base: { flat: 20 }, ...system },
});

export const credited = (entries) => ({ title: "", author: "", licence: "", entries });

/** Text thick with whatever means something to a spreadsheet, a cell's syntax or a browser. */
export const awkward = fc
  .array(
    fc.constantFrom(
      ...";,=[]()\"'\\\n\t %+-@:<>&é世".split(""),
      ...'a|Fire|name=|x2|50%|1d6|on self|for 2 days|prose|<b>|</p>|<p>|&amp;|""'.split("|"),
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(""));

/** Any value that a field of this shape can hold. */
export function anyOf(shape) {
  if (shape.kind === "text") return fc.oneof(fc.constant(shape.initial), awkward);
  if (shape.kind === "flag") return fc.boolean();
  if (shape.kind === "choice") return fc.constantFrom(...shape.options);
  if (shape.kind === "list") return fc.array(anyOf(shape.item), { maxLength: 3 });
  if (shape.kind === "group") {
    const entries = Object.entries(shape.entries).map(([key, part]) => [key, anyOf(part)]);
    return fc.record(Object.fromEntries(entries), { noNullPrototype: true });
  }
  const { min = -5000, max = 5000 } = shape;
  const number = shape.integer ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
  return fc.oneof(fc.constant(shape.initial), number);
}
