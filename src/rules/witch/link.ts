import { type Modifier, modifier } from "../dice/modifiers.ts";
import { t, type Text } from "../text.ts";
import { DAY, WEEK } from "../units.ts";
import { type Effigy, isBroken, type Link } from "./craft.ts";

const QUALITY: Record<Link, { tn: number; keeps: number }> = {
  blood: { tn: -10, keeps: DAY },
  hair: { tn: -5, keeps: WEEK },
  worn: { tn: -3, keeps: DAY },
  kept: { tn: -2, keeps: Infinity },
};
const TRUE_NAME = -5;

export const DISTANCES = { planet: 5, system: 10, interstellar: 15 };

export interface Sympathy {
  link: Link;
  /** The physical link's age, in seconds. */
  age: number;
  trueName: boolean;
}

export const sympathyOf = ({ link, takenAt, trueName }: Effigy, now: number): Sympathy => ({
  link,
  age: now - takenAt,
  trueName,
});

/** Seconds until the physical link is too old to help; negative once it is. */
export const freshFor = ({ link, age }: Sympathy): number => QUALITY[link].keeps - age;

/** What the link does to the target number. One past its age is listed, at 0. */
export function linkModifiers(sympathy: Sympathy): Modifier[] {
  const label = t(`witch.link.${sympathy.link}`);
  return [
    freshFor(sympathy) >= 0
      ? { label, value: QUALITY[sympathy.link].tn }
      : { label: t("witch.effigy.stale", { link: label }), value: 0 },
    ...modifier(t("witch.effigy.trueName"), sympathy.trueName ? TRUE_NAME : 0),
  ];
}

export const routeModifiers = (
  sympathy: Sympathy,
  distance: keyof typeof DISTANCES,
  shielding: number,
): Modifier[] => [
  ...linkModifiers(sympathy),
  ...modifier(t(`witch.distance.${distance}`), DISTANCES[distance]),
  ...modifier(t("witch.cast.shielding"), shielding),
];

export function bondOf({ wear, burnt, boundUntil }: Effigy, now: number) {
  if (isBroken(wear)) return "broken";
  if (burnt) return "burnt";
  if (boundUntil === null) return "unbound";
  return now <= boundUntil ? "bound" : "lapsed";
}

/** Why nothing can be routed through this effigy now. */
export function bondRefusals(name: string, effigy: Effigy, now: number): Text[] {
  const bond = bondOf(effigy, now);
  return bond === "bound" ? [] : [t(`witch.refusal.bond.${bond}`, { name })];
}
