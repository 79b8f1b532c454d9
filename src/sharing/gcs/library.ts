import { isPlainObject } from "es-toolkit";
import { t } from "../../rules/text.ts";
import type { Data } from "../entry.ts";
import { refusal } from "../problems.ts";

/** How each library is known: by its extension, an older file's type, a row's id, or a row's fields. */
const KINDS = [
  {
    kind: "traits",
    extension: "adq",
    type: /^(advantage|trait)_list/,
    id: "t",
    fields: ["base_points", "points_per_level"],
  },
  { kind: "modifiers", extension: "adm", type: /^modifier_list/, id: "m", fields: ["cost_adj", "cost"] },
  { kind: "skills", extension: "skl", type: /^skill_list/, id: "s", fields: ["difficulty"] },
] as const;

function firstRow(rows: unknown): Data {
  const row: unknown = Array.isArray(rows) ? rows[0] : undefined;
  if (!isPlainObject(row)) return {};
  return Array.isArray(row.children) && row.children.length > 0 ? firstRow(row.children) : row;
}

/** What a file's `rows` are. Characters and templates have none. */
export function libraryKind(data: Data, fileName: string) {
  if (!("rows" in data)) return "none";
  const row = firstRow(data.rows);
  const letter = typeof row.id === "string" && row.id.length === 17 ? row.id[0]?.toLowerCase() : undefined;
  const stated = typeof data.type === "string" ? data.type : undefined;
  const found =
    KINDS.find(({ extension }) => fileName.toLowerCase().endsWith(`.${extension}`)) ??
    KINDS.find(({ type, id, fields }) => {
      if (stated) return type.test(stated);
      return letter ? letter.replace("q", "s") === id : fields.some((field) => field in row);
    });
  if (!found) throw refusal(t("sharing.problem.otherLibrary"), "rows");
  return found.kind;
}
