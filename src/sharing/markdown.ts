import { isPlainObject } from "es-toolkit";
import get from "es-toolkit/compat/get";
import * as v from "valibot";
import { Effects, summarise } from "../rules/effects/effect.ts";
import { traditionOf } from "../rules/registry.ts";
import type { Shape } from "../rules/schema/index.ts";
import { listOf, t, type Text } from "../rules/text.ts";
import { type EnergyBasis, priceOf } from "../rules/weaver/price.ts";
import { Spell } from "../rules/weaver/spell.ts";
import { isDefault } from "./brief.ts";
import { columnsOf } from "./csv/columns.ts";
import { writeScalar } from "./csv/scalars.ts";
import { shortFormOf } from "./csv/short-forms.ts";
import { type Entry, type Grimoire, SHARED_KINDS } from "./entry.ts";
import { withoutSecrets } from "./html.ts";

export interface MarkdownOptions {
  /** Puts a `Text` into the reader's words. */
  say: (text: Text) => string;
  /** The name of an Item type, which is `TYPES.Item.<type>` in the language file. */
  typeName: (type: string) => string;
  energyBasis?: EnergyBasis;
}

const escapeMarks = (text: string) => text.replaceAll(/[\\`*_[\]#|~]/g, "\\$&");

/** Users' words, which no renderer will take for markup. */
const inline = (text: string) =>
  escapeMarks(text.replaceAll(/\s+/g, " ")).replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Marks count only next to a letter, and outside a word. Elsewhere the tag stays, as Markdown may hold HTML. */
const EMPHASIS = /(?<=^|\s)<(strong|em)>([\p{L}\d](?:[^<]*[\p{L}\d])?)<\/\1>(?=$|[\s.,;:!?])/gu;

const paragraph = (html: string) =>
  html
    .replaceAll(/\s+/g, " ")
    .trim()
    .replaceAll(/(<[^>]*>)|[^<]+/g, (part, tag?: string) => tag ?? escapeMarks(part))
    .replaceAll(EMPHASIS, (_, tag: string, words: string) => (tag === "em" ? `*${words}*` : `**${words}**`))
    // It would start a list or a rule.
    .replace(/^\d+(?=[.)])|^(?=[+-])/, "$&\\");

const BLOCK = /<(?!\/?(?:p|strong|em|[abisu]|br|img|span|code|sub|sup|del|ins)\b)/;

/** A handout has no secrets, and no links into a world. */
function prose(description: string): string {
  const html = withoutSecrets(description).replaceAll(/@UUID\[[\w.#-]*\]\{([^{}<>"]*)\}/g, "$1");
  // No Markdown is read inside a list or a table, and a blank line would end its HTML.
  if (BLOCK.test(html)) return `<div>${html.replaceAll(/[\r\n]/g, "&#10;")}</div>`;
  return html
    .split(/<\/?p>/)
    .map(paragraph)
    .filter(Boolean)
    .join("\n\n");
}

const labelAt = (field: string, { kind }: Shape) =>
  t(kind === "list" || kind === "group" ? `${field}._label` : field);

/** A number at its default is still a fact, such as a technique's range. Nothing at all is not. */
const saysNothing = (shape: Shape, value: unknown) =>
  (!value || typeof value === "object") && isDefault(shape, value);

function worded(shape: Shape, value: unknown, field: string): Text {
  if (shape.kind === "choice") return t(`${shape.labels}.${String(value)}`);
  if (shape.kind === "flag") return t(value ? "sharing.markdown.yes" : "sharing.markdown.no");
  if (shape.kind === "list")
    return listOf(Array.isArray(value) ? value.map((item) => worded(shape.item, item, field)) : []);
  if (shape.kind !== "group") return writeScalar(shape, value);
  if (!isPlainObject(value)) return "";
  const form = shortFormOf(shape);
  if (form) {
    // A short form leaves switches out, such as a roll's proximity.
    const switches = Object.keys(shape.entries).filter((key) => value[key] === true);
    return switches.reduce<Text>(
      (what, key) => t("sharing.markdown.plus", { what, more: t(`${field}.${key}`) }),
      form.write(value),
    );
  }
  const parts = Object.entries(shape.entries)
    .filter(([key, part]) => !saysNothing(part, value[key]))
    .map(([key, part]) =>
      t("sharing.markdown.pair", {
        label: labelAt(`${field}.${key}`, part),
        value: worded(part, value[key], `${field}.${key}`),
      }),
    );
  return t("sharing.markdown.group", { parts: listOf(parts) });
}

function factsOf(entry: Entry, energyBasis?: EnergyBasis): [label: Text, value: Text][] {
  const style = traditionOf(entry.type) === "witch" ? "d6" : "gurps";
  const unresisted = Spell.is(entry) && entry.system.delivery.kind !== "resisted";
  const unsaid = ["description", ...(unresisted ? ["delivery.resistedBy"] : [])];
  const facts = columnsOf(entry.type).flatMap(({ path, shape }): [Text, Text][] => {
    const value: unknown = get(entry.system, path);
    if (unsaid.includes(path) || saysNothing(shape, value)) return [];
    const field = `field.${entry.type}.${path}`;
    const effects = path === "effects" ? v.parse(Effects, value) : undefined;
    const words = effects
      ? listOf(effects.map((effect) => summarise(effect, style)))
      : worded(shape, value, field);
    return [[labelAt(field, shape), words]];
  });
  if (!Spell.is(entry)) return facts;
  const { full, paid, energy, pool } = priceOf(entry.system, energyBasis);
  const price = t("sharing.markdown.priced", { full, paid, energy, pool: t(`pool.${pool}`) });
  return [[t("sharing.markdown.price"), price], ...facts];
}

/** For wikis and handouts: a section for each type and a heading for each entry. It cannot be imported. */
export function toMarkdown({ title, author, licence, entries }: Grimoire, options: MarkdownOptions): string {
  const say = (text: Text) => inline(options.say(text));
  const shared = entries.filter(({ type }) => SHARED_KINDS.has(type));
  const blocks = [
    `# ${say(title || t("sharing.markdown.untitled"))}`,
    author && say(t("sharing.markdown.author", { author })),
    licence && say(t("sharing.markdown.licence", { licence })),
    ...[...Map.groupBy(shared, ({ type }) => type)].flatMap(([type, group]) => [
      `## ${inline(options.typeName(type))}`,
      ...group.flatMap((entry) => [
        `### ${inline(entry.name)}`,
        typeof entry.system.description === "string" ? prose(entry.system.description) : "",
        factsOf(entry, options.energyBasis)
          .map(([label, value]) => `- **${say(label)}:** ${say(value)}`)
          .join("\n"),
      ]),
    ]),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
