import { partsOf } from "../../rules/dice/checks.ts";
import { modifier } from "../../rules/dice/modifiers.ts";
import type { Doc } from "../../rules/model/documents.ts";
import { itemsOf, type Kind } from "../../rules/model/kinds.ts";
import type { Subject } from "../../rules/model/subject.ts";
import type { World } from "../../rules/model/world.ts";
import { nameKey } from "../../rules/names.ts";
import type { Part } from "../../rules/pipeline/card.ts";
import { signed, t, type Text } from "../../rules/text.ts";
import type { WeaverDoc } from "../../rules/weaver/fields.ts";
import type { AspectLevel, Training } from "../../rules/weaver/levels.ts";
import type { Price } from "../../rules/weaver/price.ts";
import type { SpellData } from "../../rules/weaver/spell.ts";
import type { Deed, Section, Stat } from "../views/view.ts";

/** What every tab of a weaver's sheet draws from. */
export interface Sheet {
  actor: WeaverDoc;
  self: Subject;
  training: Training;
  world: World;
  editing: boolean;
}

export const rollOf = (stat: string): Deed => ({ run: "common.roll", choices: { stat } });

export const percent = (value: number): string => `${signed(value)}%`;

export const adding = (label: Text, value: number): Part[] => partsOf(modifier(label, value));

export const sourceOf = (aspect: string, { from, speciality = "" }: AspectLevel): Text =>
  t(`weaver.from.${from}`, { aspect, speciality });

export const energyOf = ({ energy, pool }: Price): Text =>
  t("weaver.sheet.energy", { energy, pool: t(`pool.${pool}`) });

export function castingStat(training: Training, { aspects }: SpellData): Stat {
  const casting = training.casting(aspects);
  const label = t("weaver.sheet.level");
  if (!casting) return { label, value: "—" };
  const { aspect, talent, level } = casting;
  const weakest = t("weaver.sheet.weakest", { aspect: aspect.name, source: sourceOf(aspect.name, aspect) });
  return {
    label,
    value: level,
    parts: [{ label: weakest, value: aspect.level }, ...adding(t("weaver.talent"), talent)],
  };
}

/** The catalogue by name. A world's own item hides a compendium's of the same name. */
export function catalogueOf<System>(world: World, kind: Kind<System>): Doc<System>[] {
  const byName = Map.groupBy(world.catalogue(kind), ({ name }) => nameKey(name));
  return [...byName.values()].flatMap((docs) => docs.slice(0, 1)).sort(byNames);
}

export const byNames = (one: { name: string }, other: { name: string }): number =>
  one.name.localeCompare(other.name);

/** Offers what the weaver does not have yet: in edit mode, and whenever they have none of the kind. */
export function ownPicker<System extends Record<string, unknown>>(
  { actor, world, editing }: Sheet,
  kind: Kind<System>,
  label: Text,
  detail?: (system: System) => Text,
): Section["picker"] {
  const owned = new Set(itemsOf(actor, kind).map(({ name }) => nameKey(name)));
  if (!editing && owned.size) return undefined;
  const entries = catalogueOf(world, kind)
    .filter(({ name }) => !owned.has(nameKey(name)))
    .map(({ name, img, system }) => ({
      name,
      detail: detail?.(system),
      action: { create: kind.type, name, img, system },
    }));
  return entries.length ? { label, entries } : undefined;
}
