import { stableId } from "../../src/cli/leveldb.ts";
import { iconPath } from "../icons.ts";
import { AuthoredTable, parse } from "./authoring.ts";
import { type Sources, withLinks } from "./links.ts";
import type { SourceFile } from "./sources.ts";
import { filedIn, stamp } from "./stats.ts";
import { toHtml } from "./system-data.ts";

export function compileTable(sources: Sources, file: SourceFile) {
  const table = parse(AuthoredTable, withLinks(sources, file));
  const img = iconPath({ name: table.icon, tint: table.tint ?? file.meta.tint });
  return {
    ...stamp(file.id),
    ...filedIn(file.folder),
    name: table.name,
    img,
    description: toHtml(table.description),
    formula: table.formula,
    replacement: true,
    displayRoll: true,
    flags: table.flags,
    results: table.results.map(({ range, name, description, flags }) => ({
      ...stamp(stableId(file.id, name, range.join())),
      type: "text",
      name,
      img,
      description: toHtml(description),
      documentUuid: null,
      range,
      weight: range[1] - range[0] + 1,
      drawn: false,
      flags,
    })),
  };
}
