import { withCatalogues } from "../../casting/library.ts";
import { say } from "../../casting/reader.ts";
import { world } from "../../casting/world.ts";
import { itemDoc, snapshotOf, uuidOf } from "../../data/snapshot.ts";
import { itemKind } from "../../rules/registry.ts";
import { entriesOf } from "../../rules/schema/index.ts";
import { t } from "../../rules/text.ts";
import { presetsOf } from "../dialog/presets.ts";
import { sheetDocument } from "../shared/writes.ts";
import { viewOf } from "../views/all.ts";
import type { ItemView, Section } from "../views/view.ts";
import { perform } from "./deeds.ts";
import { type Draft, withDraft } from "./drafts.ts";
import { headingOf } from "./heading.ts";
import type { Presenter } from "./presenter.ts";

export { Surface } from "./surface.ts";

const UNLISTED = new Set(["format", "description", "presets"]);

function itemView(item: Item.Implementation, draft?: Draft): Promise<ItemView> {
  const stored = itemDoc(item);
  const doc = { ...stored, system: withDraft(stored.system, draft) };
  const owner = item.actor ? snapshotOf(item.actor).doc : undefined;
  return withCatalogues(() => viewOf((views) => views.item?.(doc, owner, { world, editing: true })) ?? {});
}

/** A form of every field, for a type that has no view of its own. */
function wholeForm(item: Item.Implementation): Section[] {
  const kind = itemKind(item.type);
  const paths = kind ? Object.keys(entriesOf(kind.schema)).filter((key) => !UNLISTED.has(key)) : [];
  return [{ problems: kind?.problems?.(itemDoc(item).system), inputs: paths.map((path) => ({ path })) }];
}

function presetSections(item: Item.Implementation): Section[] {
  const presets = presetsOf(uuidOf(item)) ?? [];
  const rows = presets.map(({ name }, index) => ({
    name,
    actions: [
      {
        update: uuidOf(item),
        values: { "system.presets": presets.toSpliced(index, 1) },
        label: t("sheet.remove", { name }),
        icon: "trash",
        compact: true,
      },
    ],
  }));
  return rows.length ? [{ title: t("field.common.presets"), rows }] : [];
}

export async function itemPage(presenter: Presenter, item: Item.Implementation) {
  const heading = headingOf(presenter, item);
  if (item.limited) return heading;
  const {
    subtitle,
    sections = wholeForm(item),
    aside,
    suggestions = {},
  } = await itemView(item, presenter.setting.draft);
  const datalists = Object.entries(suggestions).map(([path, options]) => {
    const id = `${presenter.setting.id}-list-${path}`;
    presenter.datalists.set(path, id);
    return { id, options };
  });
  const description = { title: t("field.common.description"), prose: "description" };
  return {
    ...heading,
    subtitle: subtitle ? say(subtitle) : game.i18n.localize(`TYPES.Item.${item.type}`),
    sections: await presenter.sections([description, ...sections, ...presetSections(item)]),
    aside: await presenter.sections(aside),
    datalists,
  };
}

export async function dropOnItem(item: Item.Implementation, uuid: string): Promise<void> {
  const dropped = await sheetDocument(uuid);
  const deed = dropped instanceof Item ? (await itemView(item)).drop?.(itemDoc(dropped)) : undefined;
  if (deed) await perform(deed, item, false);
}
