import { effectProblems, Effects } from "../effects/effect.ts";
import { icon } from "../icon.ts";
import { defineItem, type SystemOf } from "../model/kinds.ts";
import { Presets } from "../model/presets.ts";
import { choice, flag, group, int, list } from "../schema/index.ts";
import { t } from "../text.ts";
import { FORCE_SKILLS } from "./skills.ts";

/** Each band of difficulty counts as its top. */
const BANDS = { veryEasy: 5, easy: 10, moderate: 15, difficult: 20, veryDifficult: 30, heroic: 40 };

const DIFFICULTIES = [
  "veryEasy",
  "easy",
  "moderate",
  "difficult",
  "veryDifficult",
  "heroic",
  "stated",
  "opposed",
] as const;

export const Weave = defineItem({
  type: "weave",
  icon: icon("magic-swirl", "witch"),
  use: "witch.cast",
  shareable: true,
  personal: ["presets"],
  fields: {
    rolls: list(
      group({
        skill: choice(FORCE_SKILLS, "witch.skill"),
        difficulty: choice(DIFFICULTIES, "witch.difficulty", "easy"),
        /** Read only when the difficulty is `stated`. */
        tn: int(10, { min: 1, max: 999 }),
        proximity: flag(),
        relationship: flag(),
      }),
    ),
    targets: choice(["one", "several", "none"], "witch.targets"),
    resisted: flag(),
    /** Zero is within a round. */
    seconds: int(0, { min: 0 }),
    keptUp: choice(["no", "action", "free"], "witch.keptUp"),
    /** It works without line of sight, so an effigy can carry it. */
    routable: flag(),
    coercive: flag(),
    necromantic: flag(),
    needsLocus: flag(),
    /** A strong token can be its focus. */
    takesTokens: flag(),
    /** Each witness adds a pip to its last roll, up to this many. */
    witnesses: int(0, { min: 0, max: 99 }),
    veil: flag(),
    ward: flag(),
    /** Pips added to the Body of gear inside it. */
    shelter: int(0, { min: 0, max: 99 }),
    /** It is anchored at its locus. */
    binding: flag(),
    effects: Effects,
    presets: Presets,
  },
  problems: ({ rolls, resisted, targets, effects }) => [
    ...(rolls.length ? [] : [t("witch.problem.noRolls")]),
    ...(rolls.some(
      ({ difficulty }, index) => difficulty === "opposed" && !(resisted && index === rolls.length - 1),
    )
      ? [t("witch.problem.opposed")]
      : []),
    ...(resisted && targets === "none" ? [t("witch.problem.nobodyResists")] : []),
    ...effectProblems(effects),
  ],
});
export type Weave = SystemOf<typeof Weave>;

/** Null for a plain opposed roll. */
export function tnOf({ difficulty, tn }: Weave["rolls"][number]): number | null {
  if (difficulty === "opposed") return null;
  return difficulty === "stated" ? tn : BANDS[difficulty];
}

/** What the Book of Law forbids, and what tempts anyone towards the dark side. */
export const isShadow = ({ coercive, necromantic }: Weave): boolean => coercive || necromantic;
