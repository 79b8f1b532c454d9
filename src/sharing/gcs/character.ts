import { sumBy } from "es-toolkit";
import { Gear } from "../../rules/common/items.ts";
import { nameKey } from "../../rules/names.ts";
import { listOf, t } from "../../rules/text.ts";
import { Weaver } from "../../rules/weaver/weaver.ts";
import type { Draft, Drafts } from "../reading.ts";
import { attributePoints, isApplied, isCarried, statsIn } from "./attributes.ts";
import { Equipment, Note, Skill } from "./format.ts";
import type { Build } from "./price.ts";
import type { Context } from "./read.ts";
import { describe, filled, leavesOf } from "./rows.ts";
import { skillName, skillOf } from "./skills.ts";
import { noteFeatures, plainTrait, spellOrTrait } from "./traits.ts";
import { aspectIn, aspectsOf, empowermentOf, isSpell, talentOf } from "./weaving.ts";

const ATTUNEMENT = /^(?:extra |increased )?essence attunement/i;
const RESERVE = /^(?:extra |increased )?essence reserve|^energy reserve \(essence/i;

function traitOf(build: Build, { lore, noteAt }: Context): Draft {
  const note = noteAt(build.leaf.path, build.name);
  noteFeatures(build, note, isApplied);
  if (build.disabled) return plainTrait(build, note);
  const weaving = talentOf(build, lore) ?? empowermentOf(build, lore, note);
  if (weaving) return weaving;
  if (isSpell(build)) return spellOrTrait(build, lore, note);
  const elsewhere =
    ATTUNEMENT.test(build.name) || RESERVE.test(build.name) ? build.points : attributePoints(build);
  if (elsewhere) note(t("sharing.note.inAttributes", { points: elsewhere }));
  return plainTrait(build, note, elsewhere);
}

function gearOf({ file, noteAt }: Context): Draft[] {
  return (["equipment", "other_equipment"] as const).flatMap((list) => {
    const leaves = leavesOf(Equipment, file[list], list);
    const bags = new Map(leaves.flatMap(({ within }) => within.map((bag) => [bag.path, bag] as const)));
    return [...bags.values(), ...leaves].map(({ row, path }) => {
      const name = filled(row.description, row);
      if (row.weapons.length + row.features.length > 0) noteAt(path, name)(t("sharing.note.equipment"));
      const system = { description: describe(row), quantity: Math.floor(row.quantity) };
      return { where: path, name, type: Gear.type, system, carries: ["quantity"] };
    });
  });
}

export function readCharacter(
  context: Context,
  builds: Build[],
): Omit<Drafts, "notes" | "count"> & { drafts: Draft[] } {
  const { file, lore, noteAt } = context;
  const active = builds.filter(({ disabled }) => !disabled);
  const levelsOf = (pattern: RegExp) =>
    sumBy(active, ({ name, levels }) => (pattern.test(name) ? Math.floor(levels) : 0));
  const { stats, system, carries } = statsIn(file.attributes, {
    ea: levelsOf(ATTUNEMENT),
    er: levelsOf(RESERVE),
  });

  // GCS's skill levels include Weaving Talent, which the rules add by themselves.
  const talents = new Map<string, number>();
  const talentIn = (skill: string) => talents.get(nameKey(skill)) ?? 0;
  for (const { leaf, levels } of active.filter((build) => talentOf(build, lore)))
    for (const { type, name, amount, per_level } of leaf.row.features)
      if (type === "skill_bonus")
        talents.set(nameKey(name.qualifier), talentIn(name.qualifier) + amount * (per_level ? levels : 1));
  const skills = leavesOf(Skill, file.skills, "skills");
  const mundane = skills
    .filter((leaf) => !aspectIn(leaf, lore))
    .flatMap((leaf) => {
      const { calc, name } = leaf.row;
      const level = calc.level === undefined ? undefined : calc.level - talentIn(name);
      return skillOf(leaf, noteAt(leaf.path, skillName(leaf.row)), { stats, level });
    });

  for (const [index, attribute] of file.attributes.entries()) {
    if (isCarried(attribute) || !(attribute.adj || attribute.calc.points)) continue;
    noteAt(`attributes.${index}`, attribute.attr_id)(t("sharing.note.attribute"));
  }
  const details = Object.keys(file.profile ?? {}).filter((key) => key !== "name");
  if (details.length > 0) noteAt("profile")(t("sharing.note.profile", { details: listOf(details) }));

  const notes = leavesOf(Note, file.notes, "notes").map(({ row }) => describe(row, row.text, row.markdown));
  const budget =
    file.total_points === undefined ? {} : { budget: Math.max(0, Math.floor(file.total_points)) };
  const name = file.profile?.name || context.title;
  return {
    title: name,
    actor: {
      where: "profile",
      name,
      type: Weaver.type,
      system: { ...system, ...budget, notes: notes.join("") },
      carries: [...carries, ...Object.keys(budget)],
    },
    drafts: [
      ...builds.map((build) => traitOf(build, context)),
      ...aspectsOf(skills, lore),
      ...mundane,
      ...gearOf(context),
    ],
  };
}
