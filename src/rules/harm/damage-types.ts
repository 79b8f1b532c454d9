export const DAMAGE_TYPES = [
  "crushing",
  "burning",
  "corrosion",
  "cutting",
  "fatigue",
  "impaling",
  "smallPiercing",
  "piercing",
  "largePiercing",
  "hugePiercing",
  "toxic",
  "energy",
  "stun",
  "vis",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** GURPS wounding multipliers. */
export const WOUNDING: Partial<Record<DamageType, number>> = {
  cutting: 1.5,
  largePiercing: 1.5,
  impaling: 2,
  hugePiercing: 2,
  smallPiercing: 0.5,
};

/** What Absorb/Dissipate Energy can take. */
export const isEnergy = (type: DamageType): boolean => type === "energy" || type === "burning";
