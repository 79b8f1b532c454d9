import * as v from "valibot";
import { t } from "../rules/text.ts";
import { statedOf } from "./brief.ts";
import { type Data, type Grimoire, SHARED_KINDS } from "./entry.ts";
import { demand, explain, refusal } from "./problems.ts";
import type { Draft, Drafts } from "./reading.ts";

const GRIMOIRE = { format: "triweave-grimoire", version: 1 } as const;

const credit = v.optional(v.string(), "");

export const Cover = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal(GRIMOIRE.format),
  version: v.literal(GRIMOIRE.version),
  title: credit,
  author: credit,
  licence: credit,
  entries: v.array(v.unknown()),
});

export const Page = v.strictObject({
  name: v.pipe(v.string(), v.nonEmpty()),
  type: v.string(),
  img: v.optional(v.string()),
  system: v.optional(v.looseObject({}), {}),
});

const label = v.fallback(v.string(), "");
const Labels = v.fallback(v.object({ name: label, type: label }), { name: "", type: "" });

export const isGrimoire = (data: Data): boolean => data.format === GRIMOIRE.format;

function draftOf(page: unknown, index: number): Draft {
  const where = `entries.${index}`;
  const result = v.safeParse(Page, page);
  if (result.success) return { where, ...result.output };
  return { where, ...v.parse(Labels, page), system: {}, reasons: result.issues.map(explain) };
}

export function readGrimoire(data: Data): Drafts {
  if (typeof data.version === "number" && data.version > GRIMOIRE.version)
    throw refusal(t("sharing.problem.newer", { found: data.version, most: GRIMOIRE.version }), "version");
  const { title, author, licence, entries } = demand(Cover, data);
  return { title, author, licence, count: entries.length, drafts: entries.values().map(draftOf), notes: [] };
}

/** Leaves out each field that has its default, so that the file can be read and edited. */
export function toJson({ title, author, licence, entries }: Grimoire): string {
  const pages = entries.flatMap((entry) => {
    const { name, type, img } = entry;
    const shared = SHARED_KINDS.get(type);
    return shared
      ? [{ name, type, ...(img !== shared.kind.icon && { img }), system: statedOf(shared, entry) }]
      : [];
  });
  return `${JSON.stringify({ ...GRIMOIRE, title, author, licence, entries: pages }, null, 2)}\n`;
}
