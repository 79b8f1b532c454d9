import { existsSync } from "node:fs";
import { join } from "node:path";
import { stableId } from "../../src/cli/leveldb.ts";
import { AuthoredJournal, parse } from "./authoring.ts";
import { renderDoc } from "./guide.ts";
import { type Sources, uuidOf, withLinks } from "./links.ts";
import type { SourceFile } from "./sources.ts";
import { filedIn, sortAt, stamp } from "./stats.ts";
import { toHtml } from "./system-data.ts";

const HTML_FORMAT = 1;
const INHERIT = -1;

export function compileJournal(sources: Sources, file: SourceFile, root: string) {
  const journal = parse(AuthoredJournal, withLinks(sources, file));
  const pages = journal.pages
    .filter((page) => !("doc" in page) || existsSync(join(root, `docs/${page.doc}.md`)))
    .map((page) => ({ ...page, id: stableId(file.id, "doc" in page ? page.doc : page.name) }));
  const docUuids = new Map(
    pages.flatMap((page) =>
      "doc" in page ? [[`${page.doc}.md`, `${uuidOf(file)}.JournalEntryPage.${page.id}`] as const] : [],
    ),
  );

  return {
    ...stamp(file.id),
    ...filedIn(file.folder),
    name: journal.name,
    flags: journal.flags,
    categories: [],
    pages: pages.map((page, index) => {
      const { name, content } =
        "doc" in page
          ? renderDoc(root, `${page.doc}.md`, docUuids)
          : { name: page.name, content: toHtml(page.text) };
      return {
        ...stamp(page.id),
        name,
        type: "text",
        title: { show: true, level: 1 },
        text: { content, format: HTML_FORMAT },
        sort: sortAt(index),
        ownership: { default: INHERIT },
        flags: {},
      };
    }),
  };
}
