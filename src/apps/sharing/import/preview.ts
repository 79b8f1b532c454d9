import { settingOf } from "../../../data/settings.ts";
import { itemKind } from "../../../rules/registry.ts";
import { listOf, t, type Text } from "../../../rules/text.ts";
import { priceOf } from "../../../rules/weaver/price.ts";
import { ENERGY_BASIS } from "../../../rules/weaver/settings.ts";
import { Spell } from "../../../rules/weaver/spell.ts";
import type { Row as Compared, Entry, Source } from "../../../sharing/index.ts";
import { labelOf } from "../../sheets/labels.ts";
import type { Row, Section } from "../../views/view.ts";
import { traditionName, typeName } from "../shelves.ts";
import { type Pending, type Plan, rowsOf, type Stored } from "./plan.ts";

export interface Previewer {
  bounded<Entry>(id: string, entries: readonly Entry[], rowOf: (entry: Entry) => Row): Row[];
  /** The tag and button that leave a row out, or put it back. */
  choice(row: Pending): Pick<Row, "tags" | "actions">;
}

/** No picture is drawn: a file's may be anywhere on the web, and nothing has been accepted yet. */
const named = ({ name, type }: Source): Row => ({
  name,
  tags: [{ label: itemKind(type) ? typeName(type) : traditionName(type) }],
});

const fieldName = ({ type }: Entry, path: string): Text =>
  path === "name" ? t("sheet.name") : path === "img" ? t("import.picture") : labelOf(type, path);

function rowOf(row: Compared<Stored>, previewer: Previewer): Row {
  if (row.status === "invalid")
    return { name: row.name || t("import.nameless"), detail: row.where, problems: row.reasons };
  const { entry } = row;
  const full = Spell.is(entry) ? priceOf(entry.system, settingOf(ENERGY_BASIS)).full : undefined;
  const shown = { ...named(entry), stats: full ? [{ label: t("weaver.sheet.price"), value: full }] : [] };
  if (row.status === "same") return shown;
  const { tags = [], actions } = previewer.choice(row);
  const chosen = { ...shown, tags: [...(shown.tags ?? []), ...tags], actions };
  if (row.status === "new") return chosen;
  const fields = listOf(row.fields.map((path) => fieldName(entry, path)));
  const key = row.fields.includes("name") ? "import.renames" : "import.changes";
  return { ...chosen, detail: t(key, { fields, name: row.existing.name }) };
}

const STATUSES = ["new", "changed", "same", "invalid"] as const;

/** The counts, then each kind of row, with what most needs reading first. */
export function previewOf(plan: Plan, previewer: Previewer): Section[] {
  const groups = Object.groupBy(rowsOf(plan), ({ status }) => status);
  const list = <Entry>(id: string, entries: readonly Entry[] = [], row: (entry: Entry) => Row): Section[] =>
    entries.length ? [{ title: t(`import.list.${id}`), rows: previewer.bounded(id, entries, row) }] : [];
  const group = (status: (typeof STATUSES)[number]) =>
    list(status, groups[status], (row) => rowOf(row, previewer));
  return [
    { stats: STATUSES.map((id) => ({ label: t(`import.list.${id}`), value: groups[id]?.length ?? 0 })) },
    ...group("invalid"),
    ...group("changed"),
    ...group("new"),
    ...list("notes", plan.notes, ({ where, message }) => ({ name: where, detail: message })),
    ...list("kept", plan.kept, named),
    ...group("same"),
  ];
}
