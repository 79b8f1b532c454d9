import { clamp } from "es-toolkit";

/** The chance that d20 + bonus meets a number. An attack always hits on a 20 and misses on a 1. */
export function chanceD20(bonus: number, against: number, attack = false): number {
  const faces = 21 - (against - bonus);
  return (attack ? clamp(faces, 1, 19) : clamp(faces, 0, 20)) / 20;
}
