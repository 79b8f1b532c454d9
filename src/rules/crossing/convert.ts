import { DIE } from "../dice/d6.ts";
import type { Defence, Style } from "./styles.ts";

export const ORDINARY_POOL = 2 * DIE;
const ORDINARY_SOAK = 7;
export const POINTS_PER_WOUND = 5;

/** How far a defence is above an ordinary person's. D6 values are pips; d20 values are modifiers. */
function stepsOf(defence: Defence, style: Style, value: number): number {
  if (style === "d20") return value;
  if (style === "d6") return value - ORDINARY_POOL;
  if (defence === "evade") return 2 * (value - 8);
  return defence === "initiative" ? Math.floor(4 * (value - 5)) : value - 10;
}

/** What a number of steps is worth in a style's own units. */
export function worthOf(defence: Defence, style: Style, steps: number): number {
  if (style !== "gurps") return steps;
  if (defence === "evade") return Math.floor(steps / 2);
  return defence === "initiative" ? steps / 4 : steps;
}

/** A defence in the attacker's style. Evading a d20 attacker gives an Armour Class. */
export function convertDefence(defence: Defence, style: Style, value: number, attacker: Style): number {
  const steps = stepsOf(defence, style, value);
  if (attacker === "d20") return defence === "evade" ? 10 + steps : steps;
  if (attacker === style) return value;
  if (attacker === "d6") return Math.max(DIE, ORDINARY_POOL + steps);
  const ordinary = { mind: 10, body: 10, evade: 8, initiative: 5 }[defence];
  return Math.max(3, ordinary + worthOf(defence, "gurps", steps));
}

/** Damage before armour, in the defender's style. */
export function convertHarm(amount: number, attacker: Style, defender: Style): number {
  if ((attacker === "d6") === (defender === "d6")) return amount;
  if (defender === "d6") return amount > 0 ? amount + ORDINARY_SOAK : 0;
  return Math.max(0, amount - ORDINARY_SOAK);
}

/** Healing is wound levels in D6 and points elsewhere. */
export function convertHealing(amount: number, healer: Style, patient: Style): number {
  if ((healer === "d6") === (patient === "d6")) return amount;
  return patient === "d6" ? Math.floor(amount / POINTS_PER_WOUND) : amount * POINTS_PER_WOUND;
}
