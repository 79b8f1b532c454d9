import { maxBy, minBy } from "es-toolkit";
import type { Doc } from "../model/documents.ts";
import { itemsOf, type SystemOf } from "../model/kinds.ts";
import { nameKey, sameName } from "../names.ts";
import type { WeaverDoc } from "./fields.ts";
import { Aspect, type Attribute, DIFFICULTIES, type Difficulty, Discipline, Skill } from "./items.ts";
import type { SpellData } from "./spell.ts";
import { type Stats, statsOf } from "./stats.ts";

const DEFAULT_CAP = 15;
const DEFAULT_GAP = 5;
const SPECIALITY_GAP = 2;

const CORE_SKILLS = {
  thaumatology: "Thaumatology",
  symbolDrawing: "Symbol Drawing",
  meditation: "Meditation",
} as const;
export type CoreSkill = keyof typeof CORE_SKILLS;

export type SkillDoc = Doc<SystemOf<typeof Skill>>;
type AspectData = SystemOf<typeof Aspect>;
export type SpellAspect = SpellData["aspects"][number];

/** A skill's level above its attribute. */
export function relativeLevel(difficulty: Difficulty, points: number): number {
  const bought = points >= 4 ? 1 + Math.floor(points / 4) : points >= 2 ? 1 : points === 1 ? 0 : -4;
  return bought - DIFFICULTIES.indexOf(difficulty);
}

export const skillLevel = (stats: Stats, { system }: SkillDoc, basedOn = system.attribute): number =>
  stats[basedOn] + relativeLevel(system.difficulty, system.points) + system.bonus;

/** Any speciality counts: Symbol Drawing (Runes) is Symbol Drawing. */
export const isCore = ({ name }: Doc, id: CoreSkill): boolean =>
  sameName(name.replace(/\(.*/, ""), CORE_SKILLS[id]);

/** An Aspect's level and where it comes from. `speciality` is the sub-aspect that gives it, if one does. */
export interface AspectLevel {
  level: number;
  from: "points" | "default" | "bestSpeciality" | "speciality";
  speciality?: string;
}

export interface CastingLevel {
  level: number;
  /** The weakest of the spell's Aspects. */
  aspect: AspectLevel & { name: string };
  talent: number;
}

/** A weaver's levels, indexed once so that a long spell list stays linear. */
export class Training {
  readonly stats: Stats;
  readonly skills: SkillDoc[];
  /** Every Aspect's level by default, which needs a point in Thaumatology. */
  readonly defaultLevel: number | undefined;
  readonly #aspects: Map<string, AspectData>;
  readonly #talents: Map<string, number>;

  constructor(actor: WeaverDoc) {
    this.stats = statsOf(actor);
    this.skills = itemsOf(actor, Skill);
    this.#aspects = new Map(itemsOf(actor, Aspect).map(({ name, system }) => [nameKey(name), system]));
    this.#talents = new Map(
      itemsOf(actor, Discipline).map(({ name, system }) => [nameKey(name), system.talent]),
    );
    const thaumatology = this.core("thaumatology", "ea");
    this.defaultLevel =
      thaumatology === undefined ? undefined : Math.min(DEFAULT_CAP, thaumatology - DEFAULT_GAP);
  }

  /** Undefined without a point in it. */
  core(id: CoreSkill, basedOn?: Attribute): number | undefined {
    const trained = this.skills.filter((skill) => skill.system.points > 0 && isCore(skill, id));
    return trained.length
      ? Math.max(...trained.map((skill) => skillLevel(this.stats, skill, basedOn)))
      : undefined;
  }

  talent(discipline: string): number {
    return this.#talents.get(nameKey(discipline)) ?? 0;
  }

  /** Whether they have a point in the Aspect, or in one of its sub-aspects. */
  hasStudied(aspect: string): boolean {
    return this.aspectLevels(aspect).some(({ from }) => from !== "default");
  }

  specialityLevel(points: number): number {
    return this.stats.ea + relativeLevel("hard", points);
  }

  /** Every way in which they have a level in an Aspect. */
  aspectLevels(name: string, subAspect = ""): AspectLevel[] {
    const { points = 0, specialities = [] } = this.#aspects.get(nameKey(name)) ?? {};
    const levels: AspectLevel[] = [];
    if (points) levels.push({ from: "points", level: this.stats.ea + relativeLevel("veryHard", points) });
    for (const { name: speciality, points: spent } of specialities) {
      if (!spent) continue;
      const level = this.specialityLevel(spent);
      const named = subAspect && sameName(speciality, subAspect);
      levels.push(
        named
          ? { from: "speciality", speciality, level }
          : { from: "bestSpeciality", speciality, level: level - SPECIALITY_GAP },
      );
    }
    if (this.defaultLevel !== undefined) levels.push({ from: "default", level: this.defaultLevel });
    return levels;
  }

  aspect(name: string, subAspect = ""): AspectLevel | undefined {
    return maxBy(this.aspectLevels(name, subAspect), ({ level }) => level);
  }

  /** The lowest Aspect plus the lowest Talent. Undefined when they have no level in one of the Aspects. */
  casting(aspects: readonly SpellAspect[]): CastingLevel | undefined {
    const levels = aspects.flatMap(({ name, subAspect }) => {
      const level = this.aspect(name, subAspect);
      return level ? [{ ...level, name }] : [];
    });
    const aspect = minBy(levels, ({ level }) => level);
    if (!aspect || levels.length < aspects.length) return undefined;
    const talent = Math.min(...aspects.map(({ discipline }) => this.talent(discipline)));
    return { level: aspect.level + talent, aspect, talent };
  }
}
