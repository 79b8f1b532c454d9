/** Turns a page of `docs/` into a journal page. */
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { escape } from "es-toolkit";
import { Marked } from "marked";
import { SERVED_AT } from "../identity.ts";

/** Foundry cuts a heading's slug to this length. */
const SLUG_LENGTH = 64;

/** `uuids` holds the journal page of each file that is in the same guide. */
export function renderDoc(root: string, file: string, uuids: ReadonlyMap<string, string>) {
  const source = readFileSync(join(root, "docs", file), "utf8");
  const [heading, name] = /^# (.+)/.exec(source) ?? [];
  if (!heading || !name) throw new Error(`docs/${file} must begin with a "# " title`);

  const marked = new Marked({
    walkTokens(token) {
      if (token.type !== "image" || URL.canParse(token.href)) return;
      const path = posix.join("docs", token.href);
      if (!existsSync(join(root, path))) throw new Error(`broken link: docs/${file} shows ${path}`);
      token.href = `${SERVED_AT}/${path}`;
    },
    renderer: {
      // Foundry would turn the syntax of a link into the link, unless it spans two text nodes.
      codespan: ({ text }) => `<code>${escape(text).replaceAll("@", "<span>@</span>")}</code>`,
      link({ href, tokens }) {
        if (URL.canParse(href)) return false;
        const [page, anchor] = href.split("#");
        const uuid = uuids.get(page ? posix.normalize(page) : file);
        // The rest of the repository is not installed with the system, so only the words remain.
        if (!uuid) return this.parser.parseInline(tokens);
        // Foundry finds a link within one text node, so its label cannot hold markup.
        const label = escape(this.parser.parseInline(tokens, this.parser.textRenderer));
        return `@UUID[${uuid}${anchor ? `#${anchor.slice(0, SLUG_LENGTH)}` : ""}]{${label}}`;
      },
    },
  });
  return { name, content: marked.parse(source.slice(heading.length), { async: false }).trim() };
}

/** The project's files that a compiled guide shows, which must be installed with it. */
export const picturesIn = (html: string): string[] =>
  html
    .matchAll(new RegExp(String.raw`<img src=\\?"${SERVED_AT}/((?!icons/)[^"\\]+)`, "g"))
    .flatMap(([, path]) => (path ? [decodeURI(path)] : []))
    .toArray();
