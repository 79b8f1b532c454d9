import { icon } from "../icon.ts";
import type { Doc } from "../model/documents.ts";
import { defineItem, type SystemOf } from "../model/kinds.ts";
import { choice, decimal, dieCode, flag, group, int, optionalNumber, text } from "../schema/index.ts";
import { FORCE_SKILLS } from "./skills.ts";

export const WEAR = ["whole", "light", "heavy", "unusable", "destroyed"] as const;
export type Wear = (typeof WEAR)[number];

export const LINKS = ["blood", "hair", "worn", "kept"] as const;
export type Link = (typeof LINKS)[number];

const breakable = (body: number) => ({ body: dieCode(body), wear: choice(WEAR, "witch.wear") });

/** What an item gives as a focus. */
const aid = () =>
  group({
    pips: int(0, { min: 0, max: 99 }),
    /** Taken off the target number. */
    ease: int(0, { min: 0, max: 99 }),
    skill: choice(["any", ...FORCE_SKILLS], "witch.skill"),
    stacks: flag(),
  });

export const CounterPower = defineItem({
  type: "counterPower",
  icon: icon("magic-shield", "witch"),
  use: "witch.shakeOff",
  shareable: true,
  fields: {
    against: choice(["energy", "stun", "poison"], "witch.against"),
    tn: int(15, { min: 1, max: 999 }),
  },
});

export const Focus = defineItem({
  type: "focus",
  icon: icon("crystal-ball", "witch"),
  shareable: true,
  personal: ["wear"],
  /** `tools` are the proper tools that a ritual focus needs. */
  fields: { aid: aid(), tools: flag(), takesTokens: flag(), ...breakable(6) },
});

export const Site = defineItem({
  type: "site",
  icon: icon("star-altar", "witch"),
  shareable: true,
  personal: ["wear"],
  fields: { prepared: flag(true), aid: aid(), takesTokens: flag(), ...breakable(12) },
});

export const WardToken = defineItem({
  type: "wardToken",
  icon: icon("prayer-beads", "witch"),
  shareable: true,
  personal: ["wear", "keyedTo"],
  /** `keyedTo` names the witch or coven whose wards know its bearer. */
  fields: { keyedTo: text(), strong: flag(), aid: aid(), ...breakable(3) },
});

export const Effigy = defineItem({
  type: "effigy",
  icon: icon("voodoo-doll", "witch"),
  use: "witch.bind",
  fields: {
    /** The target's UUID, or nothing for someone who has no actor. */
    target: text(),
    targetName: text(),
    link: choice(LINKS, "witch.link"),
    /** When the link was taken from its owner, in world time. */
    takenAt: decimal(),
    boundUntil: optionalNumber({ integer: false }),
    burnt: flag(),
    trueName: flag(),
    ...breakable(3),
  },
});
export type Effigy = SystemOf<typeof Effigy>;

export type Breakable = Doc<{ body: number; wear: Wear }>;

export const isBreakable = (item: Doc): item is Breakable =>
  [Focus, Site, WardToken, Effigy].some(({ type }) => type === item.type);

export const isBroken = (wear: Wear): boolean => wear === "unusable" || wear === "destroyed";
