import DOMPurify from "dompurify";
import { embeddedIn } from "../../common/hierarchy.ts";
import { type Data, asList, isPlainObject } from "../../common/objects.ts";
import { ForcedReplacement } from "../../common/operators.ts";
import { game } from "../game.ts";

const CORE_HTML_FIELDS: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

/** Foundry's allow-list has no svg and no style element. */
export const cleanHTML = (html: string): string =>
  DOMPurify.sanitize(html, { USE_PROFILES: { html: true }, FORBID_TAGS: ["style"] });

function cleanAt(holder: unknown, [key, ...rest]: string[]): void {
  if (!isPlainObject(holder) && !Array.isArray(holder)) return;
  for (const [name, given] of Object.entries(holder)) {
    if (key !== "*" && key !== name) continue;
    const value: unknown = given instanceof ForcedReplacement ? given.value : given;
    if (rest.length > 0) cleanAt(value, rest);
    else if (typeof value === "string" && value !== "") Reflect.set(holder, name, cleanHTML(value));
  }
}

/**
 * Does, in place, what Foundry's server does: it cleans core's HTML fields and those that the manifest lists, and no
 * others. It happens on the writing client here because DOMPurify needs a DOM.
 */
export function sanitize(documentName: string, type: unknown, entry: Data): Data {
  const declared = game.system.documentTypes?.[documentName]?.[String(type)]?.htmlFields ?? [];
  const paths = [...(CORE_HTML_FIELDS[documentName] ?? []), ...declared.map((path) => `system.${path}`)];
  for (const path of paths) cleanAt(entry, path.split("."));
  for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
    for (const child of asList(entry[field])) sanitize(childName, child.type, child);
  }
  return entry;
}
