import { escape, omit } from "es-toolkit";
import sanitizeHtml from "sanitize-html";

const CLEAN: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "del", "ins", "details", "summary"],
  allowedAttributes: {
    a: ["href", "title"],
    img: ["src", "alt", "title", "width", "height"],
    ol: ["start"],
    section: ["id"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan"],
  },
  // Foundry hides such a section from players; without its class it would show.
  allowedClasses: { section: ["secret", "revealed"] },
  transformTags: {
    // Its button to reveal one finds it by its id. Any other id could shadow a part of the page.
    section: (tagName, attribs) => ({
      tagName,
      attribs: /^secret-\w+$/.test(attribs.id ?? "") ? attribs : omit(attribs, ["id"]),
    }),
  },
  allowedSchemes: ["http", "https", "mailto"],
  allowProtocolRelative: false,
  parseStyleAttributes: false,
};

/** Whether text is meant as HTML, and does not merely hold an angle bracket. */
export const isMarkup = (text: string): boolean => /<\/[a-z]|<(?:br|hr|img|p)\b[^<>]*>/i.test(text);

/** HTML with no script, style, handler or frame. Cleaning it again changes nothing. */
export function cleanHtml(html: string): string {
  // One paragraph with no markup or entity in it is the usual case, and is clean as it stands.
  if (html === "" || /^<p>[^<>&\p{Cc}]*<\/p>$/u.test(html)) return html;
  const clean = sanitizeHtml(html, CLEAN).trim();
  return clean === "" || isMarkup(clean) ? clean : `<p>${clean}</p>`;
}

/** The parser slows with every tag left open, so this stops it at the first that is too deep. */
export function nestsDeeperThan(most: number, html: string): boolean {
  if (html.split("<", most + 2).length <= most + 1) return false;
  const tooDeep = new RangeError();
  let depth = 0;
  const onOpenTag = () => {
    if (++depth > most) throw tooDeep;
  };
  try {
    sanitizeHtml(html, { allowedTags: [], onOpenTag, onCloseTag: () => depth-- });
    return false;
  } catch (error) {
    if (error === tooDeep) return true;
    throw error;
  }
}

function isSecret({ tag, attribs }: sanitizeHtml.IFrame): boolean {
  const classes = attribs.class?.split(/\s+/) ?? [];
  return tag === "section" && classes.includes("secret") && !classes.includes("revealed");
}

/** What a player may read of a description. */
export const withoutSecrets = (html: string): string =>
  /<section/i.test(html) ? sanitizeHtml(html, { ...CLEAN, exclusiveFilter: isSecret }) : html;

/** Plain text as HTML, a paragraph to a line. */
export const paragraphs = (text: string): string =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => `<p>${escape(line).replaceAll("&#39;", "'").replaceAll("&quot;", '"')}</p>`)
    .join("");

/** A path in Foundry's data, or a web address, of a picture. */
export const isImagePath = (path: string): boolean =>
  /^(?:https?:\/\/|(?!\/\/))[^:<>"`\\\p{Cc}]+\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(?:\?[\w=&.%-]*)?$/iu.test(
    path,
  );
