import { sum } from "es-toolkit";
import { MANDATORY, type Profile } from "../../rules/weaver/price.ts";
import { type Applied, totalOf } from "./price.ts";

/** What players call each mandatory modifier in GCS. */
const NAMES: Record<string, RegExp> = {
  skillRoll: /^requires?\W+(?:\w+\W+)?(?:skill|aspect)\W*roll/i,
  magical: /^(?:power modifier\W+)?magical\b/i,
  gesture: /^requires?\W+gestures?\b/i,
  word: /^requires?\W+(?:magic\W+)?words?\b/i,
  transcribable: /^transcribable/i,
  threats: /^attracts?\W+threats?\b/i,
  corrupting: /^corrupting/i,
  backlash: /^backlash/i,
  preparation: /^prep[ae]ration required/i,
  delay: /^(?:triggered )?delay\b/i,
  nuisance: /^nuisance effect/i,
  focus: /^requires?\W+focus/i,
  environmental: /^environmental/i,
  melee: /^melee\b/i,
};

/** The steps of a spell's price that follow from the rest: its energy, its instability and the one-fifth. */
const DERIVED =
  /^(?:costs?\W+(?:\d+\W*)?(?:er|hp|fp|fatigue|hit points?|essence)\b|er only|(?:radically )?unstable|alternat\w+ abilit)/i;

/** One modifier that stands for a whole profile. */
const BUNDLE = /weaving|shamanism|carving|mandatory/i;

const isBundle = (modifier: Applied, profile: Profile) =>
  BUNDLE.test(modifier.name) && totalOf(modifier) === sum(Object.values(MANDATORY[profile]));

/** The profile that these modifiers were copied from, if they could only be from one. */
export function profileShownBy(modifiers: Applied[]): Profile | undefined {
  const has = (profile: Profile, id: string) =>
    modifiers.some(
      (each) =>
        isBundle(each, profile) || (NAMES[id]?.test(each.name) && totalOf(each) === MANDATORY[profile][id]),
    );
  if (has("carving", "preparation") && has("carving", "delay")) return "carving";
  if (has("shamanism", "threats")) return "shamanism";
  return has("standard", "transcribable") ? "standard" : undefined;
}

/** The modifiers that Triweave adds by itself. A second Nuisance Effect, say, is the spell's own. */
export function mandatoryAmong(modifiers: Applied[], profile: Profile): Set<Applied> {
  const found = new Set(modifiers.filter((each) => DERIVED.test(each.name) || isBundle(each, profile)));
  for (const [id, percent] of Object.entries(MANDATORY[profile])) {
    const named = modifiers.filter(({ name, kind }) => kind === "percent" && NAMES[id]?.test(name));
    const match = named.find((each) => totalOf(each) === percent) ?? named[0];
    if (match) found.add(match);
  }
  return found;
}

/** Whether a spell's own modifier has the name and the price of one that its profile adds. */
export const isMandatory = (
  { name, percent }: { name: string; percent: number },
  profile: Profile,
): boolean =>
  Object.entries(MANDATORY[profile]).some(([id, price]) => price === percent && NAMES[id]?.test(name));
