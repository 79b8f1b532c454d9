import { sumBy } from "es-toolkit";

export const PROFILES = ["standard", "shamanism", "carving"] as const;
/** Which mandatory modifiers a discipline's spells carry, and which pool pays for them. */
export type Profile = (typeof PROFILES)[number];

export const ENERGY_BASES = ["base", "subtotal"] as const;
/** The cost that a spell's energy is read from. */
export type EnergyBasis = (typeof ENERGY_BASES)[number];

const STANDARD = {
  skillRoll: -10,
  magical: -10,
  gesture: -10,
  word: -10,
  transcribable: 5,
  threats: -5,
  corrupting: -10,
  backlash: -8,
};

/** Percentages, each labelled by the phrase `weaver.mandatory.<id>`. A spell never stores them. */
export const MANDATORY: Record<Profile, Record<string, number>> = {
  standard: STANDARD,
  shamanism: { ...STANDARD, threats: -10 },
  carving: {
    magical: -10,
    preparation: -80,
    delay: 100,
    threats: -5,
    nuisance: -5,
    skillRoll: -10,
    focus: -5,
    environmental: -5,
    melee: -35,
    backlash: -8,
    corrupting: -10,
  },
};

/** Limitations never take off more than this. */
export const FLOOR_PERCENT = -80;

/** The subtotals above which a spell is Radically Unstable, level by level. */
const UNSTABLE = [
  { over: 10, percent: -10 },
  { over: 25, percent: -30 },
  { over: 50, percent: -50 },
];

/** Whole numbers are multiplied before dividing, because 50 × 1.1 is not 55 in floating point. */
const points = (base: number, percent: number): number =>
  Math.ceil((base * (100 + Math.max(FLOOR_PERCENT, percent))) / 100);

/** What an Alternative Ability costs. */
export const fifthOf = (full: number): number => Math.ceil(full / 5);

/** The part of a spell that sets its price. */
export interface Priced {
  profile: Profile;
  base: { flat: number; perLevel: number; levels: number };
  modifiers: readonly { percent: number; levels: number }[];
}

export interface Price {
  base: number;
  /** Own and mandatory modifiers together, in percent. */
  net: number;
  subtotal: number;
  energy: number;
  pool: "er" | "hp";
  energyPercent: number;
  /** The Radically Unstable level, 0 to 3. */
  unstable: number;
  unstablePercent: number;
  /** What Empowerment limits are measured against. */
  full: number;
  paid: number;
}

export const baseCostOf = ({ flat, perLevel, levels }: Priced["base"]): number => flat + perLevel * levels;

export const percentOf = ({ percent, levels }: Priced["modifiers"][number]): number => percent * levels;

export function priceOf({ profile, modifiers, ...spell }: Priced, basis: EnergyBasis = "base"): Price {
  const base = baseCostOf(spell.base);
  const net = sumBy(modifiers, percentOf) + sumBy(Object.values(MANDATORY[profile]), (percent) => percent);
  const subtotal = points(base, net);

  const pool = profile === "shamanism" ? "hp" : "er";
  const energy = Math.max(1, Math.floor((basis === "base" ? base : subtotal) / (pool === "hp" ? 5 : 10)));
  const energyPercent = pool === "hp" ? -10 * energy : -5 * energy - 5;

  const reached = profile === "carving" ? [] : UNSTABLE.filter(({ over }) => subtotal > over);
  const unstablePercent = reached.at(-1)?.percent ?? 0;
  const full = points(base, net + energyPercent + unstablePercent);
  const unstable = reached.length;
  return {
    base,
    net,
    subtotal,
    energy,
    pool,
    energyPercent,
    unstable,
    unstablePercent,
    full,
    paid: fifthOf(full),
  };
}
