import { nameKey } from "../../rules/names.ts";
import { listOf, t } from "../../rules/text.ts";
import { SpellModifier, Trait } from "../../rules/weaver/items.ts";
import { Spell } from "../../rules/weaver/spell.ts";
import { validated } from "../entry.ts";
import type { Lore } from "../lore.ts";
import type { Draft } from "../reading.ts";
import { excerpt } from "../problems.ts";
import { costOf } from "./cost.ts";
import type { Feature, Modifier } from "./format.ts";
import { type Build, inFull } from "./price.ts";
import { describe, filled, type Leaf, notesOf } from "./rows.ts";
import { canBeSpell, type Note, spellOf } from "./spell.ts";

const RULES: [RegExp, string][] = [
  [/^damage resistance/i, "armour"],
  [/^rune ?crafter/i, "runeCrafter"],
  [/^slow\w* .*build-?up/i, "slowBuildup"],
  [/^fast\w* .*build-?up/i, "fastBuildup"],
];

/** Any trait that is not a spell, at GCS's price. `elsewhere` is what the sheet already counts of that. */
export function plainTrait(build: Build, note: Note, elsewhere = 0): Draft {
  const { leaf, name, modifiers, points, disabled } = build;
  if (disabled) note(t("sharing.note.disabled"));
  if (leaf.row.weapons.length > 0) note(t("sharing.note.weapons"));
  const cost = points - elsewhere;
  const levels = Math.min(1000, Math.max(0, Math.floor(build.levels))) || 1;
  const byLevel = Number.isInteger(build.perLevel) && cost === build.flat + build.perLevel * levels;
  const system = {
    description: describe(leaf.row, modifiers.map(inFull).join("; ")),
    points: byLevel ? build.flat : cost,
    perLevel: byLevel ? build.perLevel : 0,
    levels,
    rule: (disabled ? undefined : RULES.find(([pattern]) => pattern.test(name))?.[1]) ?? "none",
  };
  return {
    where: leaf.path,
    name,
    type: Trait.type,
    system,
    points,
    carries: ["points", "perLevel", "levels"],
  };
}

/** A spell, unless it costs nothing, is a disadvantage, or is too vast for one. */
export function spellOrTrait(build: Build, lore: Lore, note: Note): Draft {
  const said: Parameters<Note>[0][] = [];
  const spell = canBeSpell(build) ? spellOf(build, lore, (message) => said.push(message)) : undefined;
  if (spell && "system" in validated(Spell, spell.system)) {
    said.forEach(note);
    return spell;
  }
  if (!build.disabled) note(t("sharing.note.notSpell"));
  return plainTrait(build, note);
}

/** GCS applies these by itself, and Triweave has no place for them. */
export function noteFeatures(
  { leaf: { row } }: Build,
  note: Note,
  isApplied?: (feature: Feature) => boolean,
): void {
  const features = new Set(
    row.features
      .filter((feature) => !isApplied?.(feature))
      .map(({ type, attribute }) => inFull({ name: type, notes: attribute })),
  );
  if (features.size > 0) note(t("sharing.note.features", { features: listOf([...features]) }));
  if (row.cr > 1) note(t("sharing.note.selfControl", { roll: row.cr }));
  if (row.frequency) note(t("sharing.note.frequency", { roll: row.frequency }));
  if (row.prereqs !== undefined) note(t("sharing.note.prerequisites"));
}

/** The forge offers one modifier of each name, and GCS tells its namesakes apart only by their notes. */
export function modifiersOf(leaves: Leaf<Modifier>[], noteAt: (path: string, name: string) => Note): Draft[] {
  const namesakes = Map.groupBy(leaves, ({ row }) => nameKey(filled(row.name, row)));
  return leaves.flatMap((leaf) => {
    const name = filled(leaf.row.name, leaf.row);
    const notes = namesakes.get(nameKey(name))?.length === 1 ? "" : excerpt(notesOf(leaf.row));
    return modifierOf(leaf, inFull({ name, notes }), noteAt(leaf.path, name));
  });
}

function modifierOf(leaf: Leaf<Modifier>, name: string, note: Note): Draft[] {
  const { row, path } = leaf;
  const { kind, amount } = costOf(leaf);
  if (amount !== 0 && (kind !== "percent" || !Number.isInteger(amount))) {
    note(t("sharing.note.notPercent"));
    return [];
  }
  if (row.affects !== "total") note(t("sharing.note.wholeCost"));
  const system = {
    description: describe(row),
    percent: amount,
    levelled: row.levels > 0 || row.use_level_from_trait,
  };
  return [{ where: path, name, type: SpellModifier.type, system }];
}
