import { isPlainObject } from "es-toolkit";
import { t } from "../rules/text.ts";
import { Aspect, Discipline } from "../rules/weaver/items.ts";
import { accept } from "./accept.ts";
import { readCsv } from "./csv/read.ts";
import { decode } from "./decode.ts";
import { type Entry, identityOf, type Source, tidyName } from "./entry.ts";
import { isGcs, readGcs } from "./gcs/read.ts";
import { isGrimoire, readGrimoire } from "./grimoire.ts";
import { parseJson } from "./json.ts";
import { LIMITS, tooLarge } from "./limits.ts";
import { Lore } from "./lore.ts";
import { placeOf, Refusal, refusal } from "./problems.ts";
import type { Draft, Drafts, Reading } from "./reading.ts";

export interface ReadOptions {
  /** The format is told from the content. A name only settles which kind of GCS library a file is. */
  fileName?: string;
  /** The disciplines and Aspects that the reader has, so that a spell need only name its Aspects. */
  known?: readonly Source[];
  /** Awaited every few hundred entries, so that a page can draw. */
  onProgress?: (done: number, total: number) => void | Promise<void>;
}

const STRIDE = 500;

const blank = (): Reading => ({
  title: "",
  author: "",
  licence: "",
  entries: [],
  actors: [],
  invalid: [],
  problems: [],
  notes: [],
});

/** Text that was copied from a chat or a wiki may come with its code fence. */
const unfenced = (text: string) =>
  /^\s*```/.test(text)
    ? text
        .trim()
        .replace(/^```.*/, "")
        .replace(/```$/, "")
    : text;

async function draftsIn(
  input: Uint8Array | string,
  { fileName = "", known = [] }: ReadOptions,
): Promise<Drafts> {
  if (input.length > LIMITS.bytes) throw tooLarge();
  const text = unfenced(typeof input === "string" ? input.replace(/^\uFEFF/, "") : await decode(input));
  if (!/\S/.test(text)) throw refusal(t("sharing.problem.empty"));
  // A spreadsheet's title may begin with a bracket, too.
  if (!/^\s*(?:\{|\[\s*(?:[[{"\]]|$))/.test(text)) return readCsv(text);
  const data = parseJson(text);
  if (isPlainObject(data) && isGrimoire(data)) return readGrimoire(data);
  if (isPlainObject(data) && isGcs(data)) return readGcs(data, fileName, new Lore(known));
  throw refusal(t("sharing.problem.foreign"));
}

async function readAll(input: Uint8Array | string, options: ReadOptions): Promise<Reading> {
  const {
    title = "",
    author = "",
    licence = "",
    count,
    actor,
    notes,
    ...found
  } = await draftsIn(input, options);
  const reading = {
    ...blank(),
    title: tidyName(title),
    author: tidyName(author),
    licence: tidyName(licence),
    notes,
  };
  let done = 0;
  // Each entry is passed over twice: once to read it, and once to check it.
  const progress = () => options.onProgress?.(Math.floor(done / 2), count);

  const drafts: Draft[] = [];
  for (const draft of found.drafts) {
    drafts.push(draft);
    if (++done % STRIDE === 0) await progress();
  }
  const own = drafts.filter(({ type }) => type === Discipline.type || type === Aspect.type);
  const lore = new Lore([...(options.known ?? []), ...own]);
  const entries: Entry[] = [];
  const seen = new Set<string>();
  for (const draft of drafts) {
    const entry = accept(draft, lore, reading);
    if (entry) entries.push(entry);
    // In GCS, namesakes are usual.
    if (entry && !draft.carries) {
      const identity = identityOf(entry);
      if (seen.has(identity))
        notes.push({ where: placeOf(draft.where, entry.name), message: t("sharing.note.namesake") });
      seen.add(identity);
    }
    if (++done % STRIDE === 0) await progress();
  }

  if (!actor) return { ...reading, entries };
  const owner = accept(actor, lore, reading);
  return { ...reading, actors: owner ? [{ ...owner, items: entries }] : [] };
}

/** Reads a grimoire, a spreadsheet or a GCS file, from its bytes or as pasted. Bad input never throws. */
export async function read(input: Uint8Array | string, options: ReadOptions = {}): Promise<Reading> {
  try {
    return await readAll(input, options);
  } catch (error) {
    if (error instanceof Refusal) return refused(error);
    throw error;
  }
}

export const refused = ({ problems }: Refusal): Reading => ({ ...blank(), problems });
