import { escape } from "es-toolkit";
import sanitizeHtml from "sanitize-html";

const CLEAN: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "del", "ins", "details", "summary"],
  allowedAttributes: {
    a: ["href", "title"],
    img: ["src", "alt", "title", "width", "height"],
    ol: ["start"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan"],
  },
  // Foundry hides such a section from players; without its class it would show.
  allowedClasses: { section: ["secret"] },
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
