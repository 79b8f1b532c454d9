import type { Posted, Rolled } from "./table.ts";

/** The rolls to append to the message. A blind card shows only its first, as their number tells the outcome. */
export function rollsToShow({ blind, card }: Posted, rolled: Record<string, Rolled>): string[] {
  const rolls = Object.values(rolled).flatMap(({ json }) => json ?? []);
  if (!blind) return rolls;
  return Object.keys(card.facts.throws).length ? [] : rolls.slice(0, 1);
}
