import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import type { Combat } from "./combat.ts";

export interface EffectStart {
  time: number;
  combat: Combat | null;
  combatant: string | null;
  initiative: number | null;
  round: number | null;
  turn: number | null;
}

export interface EffectDuration {
  value: number;
  units: string;
  expiry: string | null;
  expired: boolean;
  seconds: number | null;
  remaining: number;
  secondsRemaining?: number;
  label: string;
}

/** The moment in a combat at which durations are measured. */
export interface CombatMoment {
  combat?: Combat;
  round?: number;
  turn?: number | null;
}

const DAY = 86_400;

function secondsIn(units: string): number {
  const { roundTime: rounds, turnTime: turns } = CONFIG.time;
  const spans = {
    seconds: 1,
    minutes: 60,
    hours: 3600,
    days: DAY,
    months: 30 * DAY,
    years: 365 * DAY,
    rounds,
    turns,
  };
  return new Map(Object.entries(spans)).get(units) ?? 0;
}

/** Rounds and turns are counted in the combat where the effect began. Outside it they go by the clock, if they can. */
export function measure({ value, units }: EffectDuration, start: EffectStart | null, moment: CombatMoment) {
  const span = secondsIn(units);
  const seconds = span > 0 ? value * span : null;
  if (!start || value === Infinity) return { seconds, remaining: value };
  const { combat } = start;
  if ((units === "rounds" || units === "turns") && combat?.started) {
    const { round = combat.round, turn = combat.turn } = moment.combat === combat ? moment : {};
    const rounds = round - (start.round ?? 0);
    const elapsed =
      units === "rounds" ? rounds : rounds * combat.turns.length + (turn ?? 0) - (start.turn ?? 0);
    return { seconds, remaining: value - elapsed };
  }
  if (seconds === null) return { seconds, remaining: Infinity };
  const secondsRemaining = start.time + seconds - game.time.worldTime;
  return { seconds, secondsRemaining, remaining: Math.ceil(secondsRemaining / span) };
}
