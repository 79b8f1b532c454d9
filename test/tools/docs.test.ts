import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { listFiles } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

function tokensOf(path: string, ...types: string[]) {
  const found = [];
  void marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const slug = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

test.each(listFiles(ROOT, ["*.md", "docs/**/*.md"]))("every link in %s leads somewhere", (page) => {
  const path = join(ROOT, page);
  const broken = tokensOf(path, "link", "image")
    .map(({ href }) => href)
    .filter((href) => {
      if (URL.canParse(href)) return false;
      const [file, anchor] = href.split("#");
      const target = file ? join(dirname(path), decodeURI(file)) : path;
      return !existsSync(target) || (anchor && !tokensOf(target, "heading").map(slug).includes(anchor));
    });
  expect(broken).toEqual([]);
});
