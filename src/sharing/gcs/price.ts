/** GCS's own price for a trait, worked out from its parts. */
import { sumBy } from "es-toolkit";
import { t } from "../../rules/text.ts";
import { FLOOR_PERCENT } from "../../rules/weaver/price.ts";
import { LIMITS } from "../limits.ts";
import { excerpt, refusal } from "../problems.ts";
import { type Cost, costOf } from "./cost.ts";
import { type GcsFile, Modifier, type Trait } from "./format.ts";
import { filled, type Leaf, leavesOf, notesOf } from "./rows.ts";

export interface Applied extends Cost {
  name: string;
  /** Often all that says which one it is, such as “2 uses a day”. */
  notes: string;
  levels: number;
  affects: Modifier["affects"];
}

/** A trait with the modifiers that are switched on, its containers' too. */
export interface Build {
  leaf: Leaf<Trait>;
  name: string;
  disabled: boolean;
  /** These two include the flat modifiers. */
  flat: number;
  perLevel: number;
  levels: number;
  modifiers: Applied[];
  /** From its self-control roll and frequency of appearance. */
  factor: number;
  points: number;
}

const SELF_CONTROL: Record<number, number> = {
  1: 2.5,
  6: 2,
  7: 1.83,
  8: 1.67,
  9: 1.5,
  10: 1.33,
  11: 1.17,
  13: 0.83,
  14: 0.67,
  15: 0.5,
};
const FREQUENCY: Record<number, number> = { 6: 0.5, 9: 1, 12: 2, 15: 3, 18: 4 };

/** A container's modifiers are repeated in every trait that it holds. */
const NOTES_KEPT = 500;

export const inFull = ({ name, notes }: Pick<Applied, "name" | "notes">): string =>
  notes ? `${name} (${notes})` : name;

export const totalOf = ({ amount, levels }: Applied): number => amount * levels;

export const multiplierOf = (modifiers: Applied[]): number =>
  modifiers.filter(({ kind }) => kind === "multiplier").reduce((product, each) => product * totalOf(each), 1);

/** GCS counts in ten-thousandths, so a floating-point crumb never tips the rounding. */
export const rounded = (points: number, down = false): number =>
  (down ? Math.floor : Math.ceil)(Math.round(points * 1e4) / 1e4) + 0;

function modified(cost: number, percents: number[], multiplicative: boolean): number {
  const up = sumBy(percents, (percent) => Math.max(0, percent));
  const down = sumBy(percents, (percent) => Math.min(0, percent));
  const raised = multiplicative ? (cost * (100 + up)) / 100 : cost;
  return (raised * (100 + Math.max(FLOOR_PERCENT, multiplicative ? down : up + down))) / 100;
}

/** Gives a function that builds each of one file's traits. */
export function builder({ version, settings }: GcsFile): (leaf: Leaf<Trait>) => Build {
  // A container's modifiers are read once, however many traits it holds.
  const switchedOn = new Map<Trait, Leaf<Modifier>[]>();
  function modifiersOf({ row, path }: { row: Trait; path: string }) {
    const found =
      switchedOn.get(row) ??
      leavesOf(Modifier, row.modifiers, `${path}.modifiers`).filter((each) => !each.row.disabled);
    switchedOn.set(row, found);
    return found.map((modifier) => ({ modifier, owner: row }));
  }

  return (leaf) => {
    const { row, within } = leaf;
    const levelled = row.can_level ?? (version < 5 && row.levels !== undefined);
    const levels = levelled ? (row.levels ?? 0) : 0;
    const enabled = [leaf, ...within].flatMap(modifiersOf);
    if (enabled.length > LIMITS.modifiers)
      throw refusal(t("sharing.problem.tooManyModifiers", { most: LIMITS.modifiers }), leaf.path);
    const modifiers = enabled.map(({ modifier, owner }): Applied => {
      const count = modifier.row.use_level_from_trait ? levels : modifier.row.levels;
      const name = filled(filled(modifier.row.name, modifier.row), owner);
      const notes = excerpt(filled(notesOf(modifier.row), owner), NOTES_KEPT);
      return {
        ...costOf(modifier),
        name,
        notes,
        levels: count > 0 ? count : 1,
        affects: modifier.row.affects,
      };
    });
    const flats = modifiers.filter(({ kind }) => kind === "points");
    const flat =
      row.base_points + sumBy(flats, (each) => (each.affects === "levels_only" ? 0 : totalOf(each)));
    const added = sumBy(flats, (each) => (each.affects === "levels_only" ? totalOf(each) : 0));
    const perLevel = levelled ? row.points_per_level + added : 0;

    const part = (cost: number, other: Applied["affects"]) => {
      const percents = modifiers.filter(({ kind, affects }) => kind === "percent" && affects !== other);
      return modified(cost, percents.map(totalOf), settings.use_multiplicative_modifiers);
    };
    const factor = (SELF_CONTROL[row.cr] ?? 1) * (FREQUENCY[row.frequency] ?? 1);
    const exact =
      (part(flat, "levels_only") + part(perLevel * levels, "base_only")) * multiplierOf(modifiers) * factor;
    const disabled = [leaf, ...within].some((each) => each.row.disabled);
    const points = disabled ? 0 : rounded(exact, row.round_down);
    return { leaf, name: filled(row.name, row), disabled, flat, perLevel, levels, modifiers, factor, points };
  };
}
