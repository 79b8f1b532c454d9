import { STYLES } from "../crossing/styles.ts";
import { amountProblems } from "../dice/amount.ts";
import { DAMAGE_TYPES } from "../harm/damage-types.ts";
import { icon } from "../icon.ts";
import { defineItem } from "../model/kinds.ts";
import { choice, flag, int, optionalNumber, text } from "../schema/index.ts";

export const Weapon = defineItem({
  type: "weapon",
  icon: icon("broadsword"),
  use: "common.strike",
  fields: {
    damage: text("1d6"),
    damageType: choice(DAMAGE_TYPES, "damage", "cutting"),
    /** Points, or a D6 pool. It need not be its wielder's style. */
    style: choice(STYLES, "style"),
    ranged: flag(),
    /** The name of the wielder's skill. */
    skill: text(),
    /** Replaces the skill, in the wielder's style: how an NPC's attacks are written. */
    level: optionalNumber(),
    toHit: int(),
  },
  problems: ({ damage }) => amountProblems(damage),
});

export const Armour = defineItem({
  type: "armour",
  icon: icon("breastplate"),
  /** `protection` is DR, pips of Strength or an AC bonus, by its wearer's style. */
  fields: { protection: int(1, { min: 0 }), worn: flag(true) },
});

export const Gear = defineItem({
  type: "gear",
  icon: icon("knapsack"),
  fields: { quantity: int(1, { min: 0 }) },
});

export const COMMON_ITEMS = [Weapon, Armour, Gear];
