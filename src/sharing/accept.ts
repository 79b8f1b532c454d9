import { actorKind, itemKind } from "../rules/registry.ts";
import { shapeOf } from "../rules/schema/index.ts";
import { listOf, t, type Text } from "../rules/text.ts";
import { Spell } from "../rules/weaver/spell.ts";
import { type Entry, SHARED_KINDS, sharedPart, tidyName, validated } from "./entry.ts";
import { isMandatory } from "./gcs/mandatory.ts";
import { isImagePath } from "./html.ts";
import { LIMITS, overlong, tooLong } from "./limits.ts";
import type { Lore } from "./lore.ts";
import { excerpt, inField, placeOf } from "./problems.ts";
import type { Draft, Reading } from "./reading.ts";

export const unknownType = (type: string): Text =>
  t("sharing.problem.unknownType", { type: excerpt(type), types: listOf([...SHARED_KINDS.keys()]) });

function examine(draft: Draft, lore: Lore, note: (message: Text) => void): Entry | Text[] {
  const { type, img = "", carries, points } = draft;
  if (draft.reasons?.length) return draft.reasons;
  const shared = carries ? undefined : SHARED_KINDS.get(type);
  const item = carries ? itemKind(type) : shared?.kind;
  const kind = item ?? (carries && actorKind(type));
  if (!kind) return [unknownType(type)];

  const name = tidyName(draft.name);
  if (!name) return [inField("name", t("sharing.problem.missing"))];
  const long =
    name.length > LIMITS.text
      ? inField("name", tooLong(LIMITS.text))
      : overlong(shapeOf(kind.schema), draft.system);
  if (long) return [long];
  const checked = validated(kind, shared ? sharedPart(shared, draft.system) : draft.system);
  if ("reasons" in checked) return checked.reasons;

  const usable = isImagePath(img);
  if (img && !usable) note(t("sharing.note.image", { img: excerpt(img) }));
  const entry = {
    name,
    type,
    img: usable ? img : kind.icon,
    system: checked.system,
    carries: carries ?? draft.paths ?? shared?.keys ?? [],
    ...(points !== undefined && { points }),
  };
  if (Spell.is(entry)) {
    const { modifiers, profile } = Object.assign(
      entry.system,
      lore.complete(entry.system, "profile" in draft.system, note),
    );
    for (const modifier of modifiers)
      if (isMandatory(modifier, profile)) note(t("sharing.note.twice", { modifier: modifier.name }));
  }
  const reasons = item?.problems?.(entry.system) ?? [];
  return reasons.length > 0 ? reasons : entry;
}

/** The one gate between a file and the game. What fails it is recorded in `reading` with its reasons. */
export function accept(draft: Draft, lore: Lore, reading: Reading): Entry | undefined {
  const { name, type } = draft;
  const where = placeOf(draft.where, name);
  const outcome = examine(draft, lore, (message) => reading.notes.push({ where, message }));
  if (!Array.isArray(outcome)) return outcome;
  reading.invalid.push({ name, type, where: draft.where, reasons: outcome });
  for (const message of outcome) reading.problems.push({ where, message });
  return undefined;
}
