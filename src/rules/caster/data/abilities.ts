import { mapValues } from "es-toolkit";
import { choice, flag, group, int } from "../../schema/index.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SKILLS = {
  acrobatics: "dex",
  animalHandling: "wis",
  athletics: "str",
  deception: "cha",
  history: "int",
  insight: "wis",
  intimidation: "cha",
  investigation: "int",
  medicine: "wis",
  nature: "int",
  perception: "wis",
  performance: "cha",
  persuasion: "cha",
  religion: "int",
  sleightOfHand: "dex",
  stealth: "dex",
  survival: "wis",
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILLS;

export const SKILL_IDS = Object.keys(SKILLS).filter((id): id is Skill => id in SKILLS);

/** In order of how many times each adds the proficiency bonus. */
export const TRAININGS = ["untrained", "proficient", "expert"] as const;

const score = () => int(10, { min: 1, max: 30 });

export const Scores = group({
  str: score(),
  dex: score(),
  con: score(),
  int: score(),
  wis: score(),
  cha: score(),
});

/** Which saves add the proficiency bonus. */
export const Saves = group({ str: flag(), dex: flag(), con: flag(), int: flag(), wis: flag(), cha: flag() });

export const Skills = group(mapValues(SKILLS, () => choice(TRAININGS, "caster.training")));
