export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** Seconds in each unit of an effect's duration that has a fixed length. */
export const UNIT_SECONDS: Record<string, number> = { seconds: 1, minutes: MINUTE, hours: HOUR, days: DAY };

/** Metres in each tradition's unit of range. */
export const METRES = { yards: 0.9144, metres: 1, feet: 0.3048 } as const;

/** Rounded to thousandths, so that 15 feet is exactly 5 yards. */
export const inUnits = (metres: number, unit: keyof typeof METRES): number =>
  Math.round((metres / METRES[unit]) * 1000) / 1000;

const SCENE_UNITS: [RegExp, number][] = [
  [/^(ft|feet|foot|')$/, METRES.feet],
  [/^(y|yds?|yards?)$/, METRES.yards],
  [/^(m|met(re|er)s?)$/, 1],
  [/^(km|kilomet(re|er)s?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];

/** Metres in a scene's unit, as its GM typed it. Undefined for one that says no length, such as "squares". */
export const metresPer = (unit: string): number | undefined =>
  SCENE_UNITS.find(([pattern]) => pattern.test(unit.trim().toLowerCase().replace(/\.$/, "")))?.[1];
