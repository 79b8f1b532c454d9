import type { Tradition } from "../model/tradition.ts";
import { Caster } from "./actor.ts";
import { Mastery, Substance, Technique, WeaponForm } from "./data/items.ts";
import { VIS_DEFENCE_BASE } from "./settings.ts";

export const CASTER: Tradition = {
  actor: Caster,
  items: [Technique, Mastery, Substance, WeaponForm],
  settings: [VIS_DEFENCE_BASE],
};
