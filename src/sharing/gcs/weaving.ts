/** The traits and skills that a GCS character uses for Essence Weaving, found by their names. */
import { t } from "../../rules/text.ts";
import { Aspect, Discipline, Empowerment } from "../../rules/weaver/items.ts";
import type { Source } from "../entry.ts";
import type { Lore } from "../lore.ts";
import type { Draft } from "../reading.ts";
import type { Skill } from "./format.ts";
import { mandatoryAmong, profileShownBy } from "./mandatory.ts";
import type { Build } from "./price.ts";
import type { Leaf } from "./rows.ts";
import { skillName } from "./skills.ts";
import { type Note, UNSORTED } from "./spell.ts";

const partsOf = (name: string) => name.split(/[(),:]|\b(?:weaving|talent|empowerment|aspect|sub-?aspect)\b/i);

const disciplineOf = ({ name, leaf }: Build, lore: Lore) =>
  [name, leaf.row.local_notes, leaf.row.notes, ...leaf.within.map(({ row }) => row.name)]
    .flatMap(partsOf)
    .map((part) => lore.discipline(part))
    .find(Boolean);

/** A character's own copy of a discipline or Aspect. */
const copyOf = ({ name, img, system }: Source & { system: object }, own: Draft["system"]) => ({
  name,
  img: img ?? "",
  system: { ...system, ...own },
  carries: Object.keys(own),
});

export function talentOf(build: Build, lore: Lore): Draft | undefined {
  const discipline = /\btalent\b/i.test(build.name) ? disciplineOf(build, lore) : undefined;
  if (!discipline) return undefined;
  const copy = copyOf(discipline.source, { talent: Math.floor(build.levels) });
  return { ...copy, where: build.leaf.path, type: Discipline.type, points: build.points };
}

export function empowermentOf(build: Build, lore: Lore, note: Note): Draft | undefined {
  const { name, leaf, levels, points } = build;
  if (!/\bempowerment\b/i.test(name) || levels < 1) return undefined;
  const named = disciplineOf(build, lore)?.name;
  if (!named) note(t("sharing.note.noDiscipline", { discipline: UNSORTED.discipline }));
  const system = { discipline: named ?? UNSORTED.discipline, level: Math.floor(levels) };
  return { where: leaf.path, name, type: Empowerment.type, system, points, carries: ["level"] };
}

/** A power is a spell if it is an Alternative Ability, or is built or filed as one. */
export const isSpell = ({ leaf, modifiers }: Build): boolean =>
  leaf.within.some(
    ({ row }) => row.container_type === "alternative_abilities" || /\bspells?\b/i.test(row.name),
  ) ||
  leaf.row.tags.some((tag) => /^spells?$/i.test(tag)) ||
  modifiers.some(({ name }) => /^(?:sorcery|alternat\w+ abilit)/i.test(name)) ||
  profileShownBy(modifiers) !== undefined ||
  mandatoryAmong(modifiers, "standard").size >= 4;

/** Which Aspect a skill is, if any. A mundane skill may share a sub-aspect's name, but is not as hard. */
export function aspectIn({ row }: Leaf<Skill>, lore: Lore) {
  const found = partsOf(skillName(row))
    .filter((part) => part.trim() && !lore.discipline(part))
    .map((part) => lore.aspect(part));
  const [first, second] = found;
  if (!first || !/^ea\/|\/v?h$/i.test(row.difficulty)) return undefined;
  const subAspect = first.subAspect || second?.subAspect || row.specialization;
  return { aspect: first, subAspect: subAspect === first.name ? "" : subAspect };
}

/** One Item for each Aspect, with its sub-aspects. Talent is left out, as the rules add it. */
export function aspectsOf(skills: Leaf<Skill>[], lore: Lore): Draft[] {
  const studied = skills.flatMap((leaf) => {
    const found = aspectIn(leaf, lore);
    return found ? [{ ...found, where: leaf.path, points: Math.floor(leaf.row.points) }] : [];
  });
  return Array.from(
    Map.groupBy(studied, ({ aspect }) => aspect.source),
    ([source, rows]) => {
      const points = rows.find(({ subAspect }) => !subAspect)?.points ?? 0;
      const specialities = rows
        .filter((row) => row.subAspect)
        .map((row) => ({ name: row.subAspect, points: row.points }));
      return { ...copyOf(source, { points, specialities }), where: rows[0]?.where ?? "", type: Aspect.type };
    },
  );
}
