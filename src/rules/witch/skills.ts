import { diceOf } from "../dice/d6.ts";
import { t, type Text } from "../text.ts";

export const ATTRIBUTES = [
  "dexterity",
  "knowledge",
  "mechanical",
  "perception",
  "strength",
  "technical",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const FORCE_SKILLS = ["control", "sense", "alter"] as const;
export type ForceSkill = (typeof FORCE_SKILLS)[number];

/** The skills that the rules call for by name. */
const SKILLS = ["willpower", "scholar", "alchemy", "dodge", "beastHandling"] as const;
export type NamedSkill = (typeof SKILLS)[number];

const ATTRIBUTE_OF: Record<NamedSkill, Attribute> = {
  willpower: "knowledge",
  scholar: "knowledge",
  alchemy: "knowledge",
  dodge: "dexterity",
  beastHandling: "mechanical",
};

export interface Trained {
  attributes: Record<Attribute, number>;
  forceSkills: Record<ForceSkill, number>;
  skills: Record<NamedSkill, number | null>;
  otherSkills: { name: string; attribute: Attribute; dice: number | null }[];
}

export interface Skill {
  id: string;
  label: Text;
  /** Its pool, in pips. */
  value: number;
  /** Where it is stored, under `system`. */
  path: string;
  /** Control, Sense and Alter have none. */
  attribute?: Attribute;
  trained: boolean;
}

export const skillLabel = (id: Attribute | ForceSkill | NamedSkill): Text => t(`witch.skill.${id}`);

/** A skill that is not trained rolls its attribute. */
export const pipsOf = ({ skills, attributes }: Trained, id: NamedSkill): number =>
  skills[id] ?? attributes[ATTRIBUTE_OF[id]];

export const skillsOf = (witch: Trained): Skill[] => [
  ...FORCE_SKILLS.map((id) => ({
    id,
    label: skillLabel(id),
    value: witch.forceSkills[id],
    path: `forceSkills.${id}`,
    trained: witch.forceSkills[id] > 0,
  })),
  ...SKILLS.map((id) => ({
    id,
    label: skillLabel(id),
    value: pipsOf(witch, id),
    path: `skills.${id}`,
    attribute: ATTRIBUTE_OF[id],
    trained: witch.skills[id] !== null,
  })),
  ...witch.otherSkills
    .map(({ name, attribute, dice }, index) => ({
      id: name,
      label: name,
      value: dice ?? witch.attributes[attribute],
      path: `otherSkills.${index}.dice`,
      attribute,
      trained: dice !== null,
    }))
    .filter(({ id }) => id),
];

/** One more pip costs as many Character Points as the number before the D. */
export const pipCost = (pips: number): number => diceOf(pips);
