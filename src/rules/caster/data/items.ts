import { amountProblems } from "../../dice/amount.ts";
import { effectProblems, Effects } from "../../effects/effect.ts";
import { DAMAGE_TYPES } from "../../harm/damage-types.ts";
import { icon } from "../../icon.ts";
import type { Doc } from "../../model/documents.ts";
import { defineItem, type SystemOf } from "../../model/kinds.ts";
import { Presets } from "../../model/presets.ts";
import { choice, flag, group, int, list, meter, text } from "../../schema/index.ts";
import { awardProblems } from "../marks.ts";

export const TRAITS = [
  "arcane",
  "visDefence",
  "visCapacity",
  "castingHit",
  "poweredDamage",
  "weaponAttack",
  "weaponDamage",
] as const;
export type Trait = (typeof TRAITS)[number];

/** What a technique or a substance adds to a caster's numbers. */
const Traits = group({
  arcane: int(),
  visDefence: int(),
  visCapacity: int(),
  castingHit: int(),
  poweredDamage: int(),
  weaponAttack: int(),
  weaponDamage: int(),
});

export const Technique = defineItem({
  type: "technique",
  icon: icon("magic-swirl", "caster"),
  use: "caster.attack",
  catalogue: true,
  shareable: true,
  personal: ["points", "presets"],
  fields: {
    kind: choice(["attack", "passive"], "caster.kind"),
    /** The name of the mastery that it needs, and at what level. */
    mastery: text(),
    level: int(1, { min: 1 }),
    /** With none, its traits count once; otherwise once for each technique point put in. */
    maxPoints: int(0, { min: 0 }),
    points: int(0, { min: 0 }),
    traits: Traits,
    /** Vis capacity for each level of its mastery, from its own level on. */
    capacityPerLevel: int(),
    area: choice(["single", "line", "burst"], "caster.area"),
    /** In feet. Zero is no limit. */
    range: int(30, { min: 0 }),
    /** Of substance: for each 5 feet, if it is a line. */
    units: int(30, { min: 0 }),
    /** floor(count × Vis / perVis) dice, and no fewer than `least`. */
    dice: group({
      count: int(1, { min: 0, max: 100 }),
      sides: int(6, { min: 2, max: 100 }),
      perVis: int(20, { min: 1 }),
      least: int(1, { min: 0, max: 100 }),
    }),
    damageType: choice(DAMAGE_TYPES, "damage", "vis"),
    split: flag(),
    unavoidable: flag(),
    effects: Effects,
    presets: Presets,
  },
  problems: ({ effects }) => effectProblems(effects),
});
export type Technique = Doc<SystemOf<typeof Technique>>;

export const FEATURES = ["powered", "upheld", "infusion", "edge", "aim", "implicits"] as const;
export type Feature = (typeof FEATURES)[number];

export const Mastery = defineItem({
  type: "mastery",
  icon: icon("upgrade", "caster"),
  shareable: true,
  personal: ["level"],
  fields: {
    /** How many of its levels the character has. */
    level: int(1, { min: 0 }),
    masters: text(),
    levels: list(
      group({
        award: text("T < 2 ⇒ +0.1"),
        techniquePoints: int(0, { min: 0 }),
        /** The name of a technique that comes with the level. */
        teaches: text(),
        grants: group({
          powered: flag(),
          upheld: flag(),
          infusion: flag(),
          edge: flag(),
          aim: flag(),
          implicits: flag(),
        }),
      }),
    ),
  },
  problems: ({ levels }) => levels.flatMap(({ award }, index) => awardProblems(award, index + 1)),
});
export type Mastery = Doc<SystemOf<typeof Mastery>>;

export const Substance = defineItem({
  type: "substance",
  icon: icon("stone-pile", "caster"),
  shareable: true,
  personal: ["substance", "capacity"],
  fields: {
    substance: meter(600, { min: 0 }),
    capacity: int(600, { min: 0 }),
    /** Those of an attack or weapon count when it is made of this; the rest, while this is preferred. */
    traits: Traits,
    /** The percentage of its capacity that a short rest brings back. */
    shortRest: int(0, { min: 0, max: 100 }),
    /** Suffered by whoever is struck with it. */
    effects: Effects,
  },
  problems: ({ effects }) => effectProblems(effects),
});

/** It has no range: an upheld weapon is never shot or thrown. */
export const WeaponForm = defineItem({
  type: "weaponForm",
  icon: icon("energy-sword", "caster"),
  use: "caster.shape",
  catalogue: true,
  shareable: true,
  personal: ["presets"],
  fields: {
    damage: text("1d6"),
    damageType: choice(DAMAGE_TYPES, "damage", "cutting"),
    ability: choice(["str", "dex"], "caster.ability"),
    /** In feet. */
    reach: int(5, { min: 5 }),
    vis: int(20, { min: 1 }),
    units: int(240, { min: 0 }),
    presets: Presets,
  },
  problems: ({ damage }) => amountProblems(damage),
});
