import type { Style } from "../crossing/styles.ts";
import type { Text } from "../text.ts";

export interface Dice {
  count: number;
  sides: number;
  /** Throws again, without limit, on its highest face. One die to a group, so that its chain is its own. */
  explodes?: boolean;
}

export interface RollNeed {
  need: "roll";
  key: string;
  /** Whose dice these are. */
  actor: string;
  label: Text;
  dice: Dice[];
  /** The flat part of the total, so that the Foundry roll adds up as the card does. */
  add?: number;
  /** Never shown to players, not even as tumbling dice. */
  secret?: boolean;
}

export interface DamageNeed {
  need: "damage";
  key: string;
  target: string;
  amount: number;
  type: string;
  style: Style;
}

/** Why a procedure paused: for dice, for the damage hook, or for somebody's answer. */
export type Need = RollNeed | DamageNeed | { need: "answer" };

export type Steps<Result = void> = Generator<Need, Result, void>;

export const formulaOf = (dice: Dice[]): string =>
  dice.map(({ count, sides, explodes }) => `${count}d${sides}${explodes ? "x" : ""}`).join(" + ");

/** Whether these faces could have come from these dice. */
export function fits(dice: Dice[], faces: number[][]): boolean {
  return (
    faces.length === dice.length &&
    dice.every(({ count, sides, explodes }, index) => {
      const group = faces[index] ?? [];
      const again = explodes ? group.filter((face) => face === sides).length : 0;
      return group.length === count + again && group.every((face) => face >= 1 && face <= sides);
    })
  );
}

/** Runs branches side by side: one that waits for an answer does not hold up the others. */
export function* all<Result>(branches: Steps<Result>[]): Steps<Result[]> {
  const results: Result[] = [];
  for (const branch of branches) {
    let step = branch.next();
    while (!step.done && step.value.need !== "answer") {
      yield step.value;
      step = branch.next();
    }
    if (step.done) results.push(step.value);
  }
  return results.length === branches.length ? results : yield* wait();
}

/** Stops here. The answer, when it comes, replays the procedure from its start. */
export function* wait(): Steps<never> {
  for (;;) yield { need: "answer" };
}

/** The answer that the GM may give to any request. */
export const SKIP = "skip";

/** The answer that consents to a change. */
export const APPLY = "apply";
