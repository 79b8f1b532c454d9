import * as v from "valibot";
import { documentAt } from "../../casting/lookup.ts";
import { notify } from "../../casting/reader.ts";
import { Presets } from "../../rules/model/presets.ts";
import { valueAt } from "../../rules/paths.ts";
import type { Choices } from "../../rules/pipeline/form.ts";
import { t } from "../../rules/text.ts";
import { updateFields } from "../shared/writes.ts";

/** The item's presets, if it is of a kind that keeps them. */
export function presetsOf(source: string | undefined): Presets | undefined {
  const stored = valueAt(source && documentAt(source)?._source, "system.presets");
  return stored ? v.parse(Presets, stored) : undefined;
}

/** Saving under a name that is taken replaces that preset. */
export async function savePreset(
  source: string,
  name: string,
  procedure: string,
  choices: Choices,
): Promise<void> {
  const others = presetsOf(source)?.filter((preset) => preset.name !== name) ?? [];
  await updateFields(source, {
    "system.presets": [...others, { name, procedure, choices: JSON.stringify(choices) }],
  });
  notify("info", [t("dialog.presetSaved", { name })]);
}
