import { DAMAGE_TYPES } from "../harm/damage-types.ts";
import { icon } from "../icon.ts";
import { defineItem } from "../model/kinds.ts";
import { choice, flag, group, int, list, text } from "../schema/index.ts";
import { PROFILES } from "./price.ts";
import { MAX_POINTS } from "./spell.ts";

const spent = () => int(0, { min: 0, max: 999 });

/** A weaver's own copy holds their Weaving Talent in it. */
export const Discipline = defineItem({
  type: "discipline",
  icon: icon("spell-book", "weaver"),
  shareable: true,
  personal: ["talent"],
  fields: { profile: choice(PROFILES, "weaver.profile"), talent: int(0, { min: 0, max: 99 }) },
});

/** An EA/Very Hard skill. A weaver's own copy holds their points in it and in its sub-aspects. */
export const Aspect = defineItem({
  type: "aspect",
  icon: icon("triquetra", "weaver"),
  shareable: true,
  personal: ["points", "specialities"],
  fields: {
    /** The name of its discipline. */
    discipline: text(),
    /** The names of the sub-aspects that can be bought. */
    subAspects: list(text()),
    points: spent(),
    /** The sub-aspects that were bought, each an EA/Hard skill. */
    specialities: list(group({ name: text(), points: int(1, { min: 0, max: 999 }) })),
  },
});

/** One instance of Weaving Empowerment. The dearest in each discipline is the main one. */
export const Empowerment = defineItem({
  type: "empowerment",
  icon: icon("crystal-shine", "weaver"),
  fields: {
    /** The name of its discipline. */
    discipline: text(),
    level: int(1, { min: 1, max: 999 }),
    /** Paid in full, so that it keeps a spell of its own active. Otherwise a further one is an alternative. */
    independent: flag(),
    /** The id of the spell that is active in it. */
    active: text(),
  },
});

/** A base advantage for the forge, which copies it into a spell. */
export const Advantage = defineItem({
  type: "advantage",
  icon: icon("anvil-impact", "weaver"),
  shareable: true,
  fields: {
    flat: int(0, { min: 0, max: MAX_POINTS }),
    perLevel: int(0, { min: 0, max: MAX_POINTS }),
    /** An Innate Attack: picking it makes the spell an attack of one die of `damageType` for each level. */
    innateAttack: flag(),
    damageType: choice(DAMAGE_TYPES, "damage"),
  },
});

/** An enhancement (positive) or limitation (negative) for the forge, which copies it into a spell. */
export const SpellModifier = defineItem({
  type: "modifier",
  icon: icon("settings-knobs", "weaver"),
  shareable: true,
  fields: {
    percent: int(0, { min: -1000, max: 10_000 }),
    /** `percent` is for each level. */
    levelled: flag(),
  },
});

export const ATTRIBUTES = ["iq", "dx", "st", "ht", "will", "per", "ea"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const DIFFICULTIES = ["easy", "average", "hard", "veryHard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Any GURPS skill. The rules find Thaumatology, Symbol Drawing and Meditation by those names. */
export const Skill = defineItem({
  type: "gurpsSkill",
  icon: icon("skills", "weaver"),
  shareable: true,
  personal: ["points", "bonus"],
  fields: {
    attribute: choice(ATTRIBUTES, "weaver.attribute"),
    difficulty: choice(DIFFICULTIES, "weaver.difficulty", "average"),
    /** With none, it rolls at its attribute −4 (Easy) to −7 (Very Hard). */
    points: int(1, { min: 0, max: 999 }),
    /** Added to its level. */
    bonus: int(0, { min: -99, max: 99 }),
  },
});

/** Any advantage or disadvantage. It costs `points + perLevel × levels`. */
export const Trait = defineItem({
  type: "gurpsTrait",
  icon: icon("aura", "weaver"),
  shareable: true,
  personal: ["levels"],
  fields: {
    points: int(0, { min: -MAX_POINTS, max: MAX_POINTS }),
    perLevel: int(0, { min: -MAX_POINTS, max: MAX_POINTS }),
    levels: int(1, { min: 0, max: 1000 }),
    /** What the rules do with it. Residue buildup moves, and DR rises, by one for each level. */
    rule: choice(["none", "runeCrafter", "slowBuildup", "fastBuildup", "armour"], "weaver.traitRule"),
  },
});
