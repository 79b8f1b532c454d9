import { t } from "../../rules/text.ts";
import { ATTRIBUTES, type Difficulty, Skill as SkillKind } from "../../rules/weaver/items.ts";
import { relativeLevel } from "../../rules/weaver/levels.ts";
import type { Stats } from "../../rules/weaver/stats.ts";
import type { Draft } from "../reading.ts";
import type { Skill } from "./format.ts";
import { describe, filled, type Leaf } from "./rows.ts";
import type { Note } from "./spell.ts";

/** A wildcard skill is Very Hard, at three times the price. */
const DIFFICULTIES = new Map<string, Difficulty>([
  ["e", "easy"],
  ["a", "average"],
  ["h", "hard"],
  ["vh", "veryHard"],
  ["w", "veryHard"],
]);

export const skillName = (row: Skill): string =>
  filled(row.specialization ? `${row.name} (${row.specialization})` : row.name, row);

/** On a character, `level` is what it should roll at, and its bonus makes up what points do not give. */
export function skillOf(
  { row, path }: Leaf<Skill>,
  note: Note,
  owner?: { stats: Pick<Stats, (typeof ATTRIBUTES)[number]>; level: number | undefined },
): Draft[] {
  const [basis, grade = ""] = row.difficulty.toLowerCase().split("/");
  const difficulty = DIFFICULTIES.get(grade);
  if (!difficulty) {
    note(t("sharing.note.technique"));
    return [];
  }
  const known = ATTRIBUTES.find((id) => id === basis);
  if (!known) note(t("sharing.note.skillBasis", { basis: basis ?? "" }));
  const attribute = known ?? "iq";
  const draft = { where: path, name: skillName(row), type: SkillKind.type };
  const system = { description: describe(row), attribute, difficulty };
  if (!owner) return [{ ...draft, system }];

  const points = Math.floor(row.points);
  const bought = owner.stats[attribute] + relativeLevel(difficulty, points);
  // GCS gives a skill that cannot be rolled no level, or a vast negative one.
  const bonus = owner.level !== undefined && owner.level > 0 ? Math.floor(owner.level) - bought : 0;
  const carries = ["attribute", "difficulty", "points", "bonus"];
  return [{ ...draft, system: { ...system, points, bonus }, carries }];
}
