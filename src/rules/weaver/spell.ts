import type * as v from "valibot";
import { effectProblems, Effects } from "../effects/effect.ts";
import { icon } from "../icon.ts";
import type { Doc } from "../model/documents.ts";
import { defineItem, type SystemOf } from "../model/kinds.ts";
import { Presets } from "../model/presets.ts";
import { choice, flag, group, int, lines, list, optionalNumber, text } from "../schema/index.ts";
import { t, type Text } from "../text.ts";
import { baseCostOf, PROFILES } from "./price.ts";

export const MAX_POINTS = 100_000;

/** What a spell does once it is cast. */
export const Delivery = group({
  /** `direct` simply works; `attack` must hit and may be dodged; `resisted` gives its target a roll. */
  kind: choice(["direct", "attack", "resisted"], "weaver.delivery"),
  /** Will (`mind`) or HT (`body`), for a resisted spell. */
  resistedBy: choice(["mind", "body"], "defence.gurps"),
  /** Added to an attack spell's roll to hit, with any Accurate modifier already counted. */
  accuracy: int(0, { min: -99, max: 99 }),
  /** The most yards to a target. Zero is touch, and empty is no limit. */
  range: optionalNumber({ min: 0 }),
  /** A radius in yards. With none, the spell takes one target. */
  area: int(0, { min: 0 }),
  /**
   * It goes on until it is let go or switched out, and its conditions and bonuses of zero seconds end
   * with it. A spell with such effects lasts whether or not this is set.
   */
  lasting: flag(),
});
export type Delivery = v.InferOutput<typeof Delivery>;

/** A flaw left by inventing. It stays hidden from the player until the spell is first cast. */
export const Quirk = group({ kind: choice(["energy", "skill"], "weaver.quirk"), shown: flag() });
export type Quirk = v.InferOutput<typeof Quirk>;

/** The Reduced Fatigue Cost enhancement, which no spell may take. */
export const isForbidden = (modifier: string): boolean => /^\s*reduced (fatigue|fp) cost/i.test(modifier);

/** A spell carries all that its price and casting need, by name, so it works with no compendium. */
export const Spell = defineItem({
  type: "spell",
  icon: icon("magic-swirl", "weaver"),
  use: "weaver.cast",
  shareable: true,
  personal: ["state", "slot", "copies", "modifies", "quirks", "presets", "notes"],
  fields: {
    /** The name of the discipline whose Empowerment governs it. */
    discipline: text(),
    /** That discipline's price profile. */
    profile: choice(PROFILES, "weaver.profile"),
    /** It is cast at the lowest of these. `subAspect` may be empty. */
    aspects: list(group({ name: text(), discipline: text(), subAspect: text() })),
    /** The base advantage, which costs `flat + perLevel × levels`. */
    base: group({
      name: text(),
      flat: int(0, { min: 0, max: MAX_POINTS }),
      perLevel: int(0, { min: 0, max: MAX_POINTS }),
      levels: int(1, { min: 0, max: 1000 }),
    }),
    /** Its own modifiers, each worth `percent × levels`. The mandatory ones follow from `profile`. */
    modifiers: list(
      group({
        name: text(),
        percent: int(0, { min: -1000, max: 10_000 }),
        levels: int(1, { min: 1, max: 1000 }),
      }),
    ),
    /** The Weaving Talent needed to learn it. */
    talent: int(0, { min: 0, max: 99 }),
    /** It may be one of the free spells that come with Empowerment. */
    basic: flag(),
    /** The names of the spells that its inventor must know. */
    steppingStones: list(text()),
    delivery: Delivery,
    effects: Effects,

    /**
     * How its owner holds it: learnt, prepared in a slot, written on a scroll (used up) or in a book
     * (kept), or only a design that has yet to be invented.
     */
    state: choice(["known", "temporary", "desperate", "scroll", "book", "design"], "weaver.state"),
    /** The id of the Empowerment instance that a prepared spell fills. */
    slot: text(),
    /** How many scrolls. */
    copies: int(1, { min: 1, max: 999 }),
    /** The name of the known spell that a design is a stable modification of. */
    modifies: text(),
    quirks: list(Quirk),
    presets: Presets,
    notes: lines(),
  },
  problems({ discipline, aspects, base, modifiers, effects }) {
    const problems: Text[] = [];
    if (!discipline.trim()) problems.push(t("weaver.problem.noDiscipline"));
    if (!aspects.length || aspects.some(({ name }) => !name.trim()))
      problems.push(t("weaver.problem.noAspect"));
    if (baseCostOf(base) < 1) problems.push(t("weaver.problem.noBase"));
    if (modifiers.some(({ name }) => isForbidden(name))) problems.push(t("weaver.problem.reducedFatigue"));
    return [...problems, ...effectProblems(effects)];
  },
});
export type SpellData = SystemOf<typeof Spell>;
export type SpellDoc = Doc<SpellData>;

/** A carving that has been made and waits for its trigger. It holds the cast as it was rolled. */
export const Carving = defineItem({
  type: "carving",
  icon: icon("rune-stone", "weaver"),
  use: "weaver.trigger",
  fields: {
    /** The place, thing or person that bears it. */
    place: text(),
    trigger: text(),
    /** The carver's casting level, for the roll to hit. */
    level: int(10),
    /** The level that the casting roll was made at, and what it showed, for resistance. */
    rolled: group({ level: int(10), total: int(10, { min: 3, max: 18 }) }),
    /** What it cost, which is the most that it can give back to its carver. */
    spent: group({ er: int(0, { min: 0 }), hp: int(0, { min: 0 }), residue: int(0, { min: 0 }) }),
    delivery: Delivery,
    effects: Effects,
  },
  problems: ({ effects }) => effectProblems(effects),
});
