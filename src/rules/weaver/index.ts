import type { Tradition } from "../model/tradition.ts";
import { Advantage, Aspect, Discipline, Empowerment, Skill, SpellModifier, Trait } from "./items.ts";
import { BACKLASH_TABLE, CRITICAL_TABLE, ENERGY_BASIS } from "./settings.ts";
import { Carving, Spell } from "./spell.ts";
import { Weaver } from "./weaver.ts";

export const WEAVER: Tradition = {
  actor: Weaver,
  items: [Spell, Discipline, Aspect, Empowerment, Advantage, SpellModifier, Skill, Trait, Carving],
  settings: [ENERGY_BASIS, BACKLASH_TABLE, CRITICAL_TABLE],
};
