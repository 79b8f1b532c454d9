import { t, type Text } from "../../rules/text.ts";
import type { Data } from "../entry.ts";
import { LIMITS, tooMany } from "../limits.ts";
import type { Lore } from "../lore.ts";
import { demand, placeOf, refusal, type Remark } from "../problems.ts";
import type { Draft, Drafts } from "../reading.ts";
import { readCharacter } from "./character.ts";
import { Equipment, GcsFile, Modifier, Row, Skill, Trait, VERSIONS } from "./format.ts";
import { libraryKind } from "./library.ts";
import { type Build, builder } from "./price.ts";
import { leavesOf } from "./rows.ts";
import { skillName, skillOf } from "./skills.ts";
import type { Note } from "./spell.ts";
import { modifiersOf, noteFeatures, spellOrTrait } from "./traits.ts";

export interface Context {
  file: GcsFile;
  lore: Lore;
  /** The file's name, without its extension. */
  title: string;
  noteAt: (path: string, name?: string) => Note;
}

const LISTS = ["rows", "traits", "advantages", "attributes", "skills", "profile", "equipment", "spells"];

/** An empty template has nothing but its version and id. */
export const isGcs = (data: Data): boolean =>
  typeof data.version === "number" &&
  (LISTS.some((key) => key in data) || Object.keys(data).join() === "version,id");

function leaveOut({ file, noteAt }: Context, list: "spells" | "equipment" | "notes", message: Text): void {
  for (const { row, path } of leavesOf(list === "equipment" ? Equipment : Row, file[list], list))
    noteAt(path, "description" in row ? String(row.description) : row.name)(message);
}

/** A library of traits, modifiers or skills, or a template. */
function readList(context: Context, builds: Build[], kind: string): Draft[] {
  const { file, lore, noteAt } = context;
  leaveOut(context, "equipment", t("sharing.note.needsCharacter"));
  leaveOut(context, "notes", t("sharing.note.needsCharacter"));
  const traits = builds.map((build) => {
    const note = noteAt(build.leaf.path, build.name);
    noteFeatures(build, note);
    return spellOrTrait(build, lore, note);
  });
  const modifiers = leavesOf(Modifier, kind === "modifiers" ? file.rows : [], "rows");
  const skills =
    kind === "skills" ? leavesOf(Skill, file.rows, "rows") : leavesOf(Skill, file.skills, "skills");
  return [
    ...traits,
    ...modifiersOf(modifiers, noteAt),
    ...skills.flatMap((leaf) => skillOf(leaf, noteAt(leaf.path, skillName(leaf.row)))),
  ];
}

export function readGcs(data: Data, fileName: string, lore: Lore): Drafts {
  const found = Number(data.version);
  if (found > VERSIONS.newest)
    throw refusal(t("sharing.problem.newerGcs", { found, most: VERSIONS.newest }), "version");
  if (found < VERSIONS.oldest) throw refusal(t("sharing.problem.olderGcs", { found }), "version");
  const file = demand(GcsFile, data);
  const notes: Remark[] = [];
  const noteAt =
    (path: string, name = "") =>
    (message: Text) =>
      void notes.push({ where: placeOf(path, name), message });
  const context = { file, lore, noteAt, title: fileName.replace(/\.\w+$/, "") };

  const kind = libraryKind(data, fileName);
  const list = kind === "traits" ? "rows" : file.traits.length > 0 ? "traits" : "advantages";
  const builds = leavesOf(Trait, file[list], list).map(builder(file));
  if (builds.some(({ leaf }) => leaf.within.length > 0)) noteAt(list)(t("sharing.note.containers"));
  if (file.settings.use_multiplicative_modifiers) noteAt("settings")(t("sharing.note.multiplicative"));
  leaveOut(context, "spells", t("sharing.note.skillSpell"));

  const read =
    file.attributes.length > 0 || file.profile
      ? readCharacter(context, builds)
      : { title: context.title, drafts: readList(context, builds, kind) };
  if (read.drafts.length > LIMITS.entries) throw tooMany();
  return { ...read, count: read.drafts.length, notes };
}
