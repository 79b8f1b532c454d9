import { clamp } from "es-toolkit";
import { withCatalogues } from "../../casting/library.ts";
import { say } from "../../casting/reader.ts";
import { worldAround } from "../../casting/world.ts";
import { snapshotOf } from "../../data/snapshot.ts";
import { woundLabel } from "../../rules/harm/wounds.ts";
import type { ActorDoc } from "../../rules/model/documents.ts";
import type { Subject } from "../../rules/model/subject.ts";
import { t } from "../../rules/text.ts";
import { viewOf } from "../views/all.ts";
import { crossingSections, kitSections, sustainedRows, weaponSection } from "../views/common.ts";
import { downtimeSections } from "../views/downtime.ts";
import type { ActorView, Meter, Tab } from "../views/view.ts";
import { effectSection } from "./effects.ts";
import { headingOf } from "./heading.ts";
import type { Presenter } from "./presenter.ts";

export { Surface } from "./surface.ts";

export interface SheetState {
  tab: string;
  editing: boolean;
}

function meterView(
  presenter: Presenter,
  { pools }: Subject,
  { pool: id, note, parts, danger, scale }: Meter,
) {
  const pool = pools[id];
  if (!pool) return [];
  const { doc, path, label, value, max } = pool;
  const word = note ?? (id === "wounds" ? woundLabel(value) : undefined);
  const full = max ?? scale;
  return {
    label: say(label),
    note: word && say(word),
    value: say(value),
    max,
    danger,
    fill: full ? clamp((100 * value) / full, 0, 100).toFixed(1) : undefined,
    tooltip: presenter.explain({ parts }),
    control:
      presenter.setting.editable &&
      presenter.input({ doc, path: path.replace("system.", ""), label, always: true }),
  };
}

function tabsOf(
  view: ActorView,
  actor: Actor.Implementation,
  doc: ActorDoc,
  self: Subject,
  editing: boolean,
): Tab[] {
  const tabs = [
    ...view.tabs,
    { id: "gear", icon: "shield-halved", sections: () => [weaponSection(doc), ...kitSections(doc)] },
    {
      id: "effects",
      icon: "hourglass-half",
      sections: () => [effectSection(actor), ...crossingSections(self, editing)],
    },
    {
      id: "notes",
      icon: "feather",
      sections: () => [...downtimeSections(doc), { title: t("tab.notes"), prose: "notes" }],
    },
  ];
  return view.single
    ? [{ id: "page", icon: "", sections: () => tabs.flatMap((tab) => tab.sections()) }]
    : tabs;
}

/** The context of an actor's sheet. `change` alters the sheet's state and redraws it. */
export async function actorPage(
  presenter: Presenter,
  actor: Actor.Implementation,
  state: SheetState,
  change: (to: Partial<SheetState>) => void,
) {
  const { id, editable, editing } = presenter.setting;
  const heading = headingOf(presenter, actor);
  const { doc, subject: self } = snapshotOf(actor);
  const world = worldAround(doc.uuid);
  const view =
    self && !actor.limited ? viewOf((views) => views.actor(doc, self, { world, editing })) : undefined;
  if (!self || !view) return { ...heading, limited: true };

  const tabs = tabsOf(view, actor, doc, self, editing);
  const shown = tabs.find((tab) => tab.id === state.tab) ?? tabs[0];
  const sustained = shown === tabs[0] ? (view.sustained ?? sustainedRows(doc)) : [];
  const mode = {
    label: t(editing ? "sheet.play" : "sheet.edit"),
    icon: editing ? "dice" : "pen",
    call: () => change({ editing: !editing }),
  };
  return {
    ...heading,
    subtitle: say(view.subtitle),
    mode: editable && presenter.button(mode, editing),
    meters: view.meters.flatMap((meter) => meterView(presenter, self, meter)),
    vitals: view.vitals?.map((stat) => presenter.stat(stat)),
    conditions: doc.effects.filter(({ sustain }) => !sustain).map(({ name }) => name),
    tabs: view.single
      ? undefined
      : tabs.map((tab) => ({
          ...presenter.deed({ call: () => change({ tab: tab.id }) }),
          id: `${id}-tab-${tab.id}`,
          label: say(t(`tab.${tab.id}`)),
          icon: tab.icon,
          selected: tab === shown,
        })),
    panel: `${id}-tab-${shown?.id}`,
    sections: await presenter.sections([
      // It keeps its place when empty, so that a redraw leaves the focus on the button that had it.
      sustained.length ? { title: t("sheet.sustained"), rows: sustained } : {},
      ...(await withCatalogues(() => shown?.sections() ?? [])),
    ]),
  };
}
