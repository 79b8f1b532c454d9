import { uuidOf } from "../../data/snapshot.ts";
import { traditionOf } from "../../rules/registry.ts";
import { t } from "../../rules/text.ts";
import type { Presenter } from "./presenter.ts";

/** The portrait and name that lead a sheet. */
export function headingOf(
  presenter: Presenter,
  { uuid, type, name, img }: Actor.Implementation | Item.Implementation,
) {
  const { editable, editing } = presenter.setting;
  const shape = { kind: "text", look: "line", initial: "" } as const;
  const nameInput =
    editable && editing
      ? presenter.bind({ doc: uuidOf({ uuid }), path: "name", label: t("sheet.name"), shape })
      : undefined;
  return { accent: traditionOf(type) ?? "npc", name, img, nameInput };
}
