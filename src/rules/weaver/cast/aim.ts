import { chanceToHit } from "../../common/attack.ts";
import { plannedRoll, rollRefusals } from "../../common/roll.ts";
import { defenceLabel, defenceOf } from "../../crossing/defence.ts";
import { rangePenalty } from "../../dice/3d6.ts";
import { type Modifier, modifier, sumOf } from "../../dice/modifiers.ts";
import { type Effect, needsTarget, summarise } from "../../effects/effect.ts";
import type { Chance, Context, PlannedRoll, Target } from "../../pipeline/procedure.ts";
import { t, type Text, who } from "../../text.ts";
import { inUnits } from "../../units.ts";
import type { Delivery } from "../spell.ts";
import { isLimited, type Release } from "./deliver.ts";
import { LOWEST_LEVEL } from "./odds.ts";

/** Touch reaches the next square or hex on any usual grid. */
const TOUCH_YARDS = 2;

const yardsTo = ({ metres }: Target) => inUnits(metres ?? 0, "yards");

/** Whom the spell is for. One that touches only its caster ignores whoever happens to be targeted. */
export function askTargets(
  { form, targets, self }: Context,
  { kind, area }: Delivery,
  effects: Effect[],
): Target[] {
  const automated = effects.filter((effect) => effect.kind !== "prose");
  const telling = automated.length ? automated : effects;
  if (kind !== "direct") return targets;
  if (telling.length && telling.every(({ on }) => on === "self")) return [];
  const own = form.toggle("onSelf", { label: t("weaver.cast.onSelf") });
  if (!own) return targets;
  const others = area ? targets.filter(({ uuid }) => uuid !== self.uuid) : [];
  return [{ uuid: self.uuid, metres: 0, known: self }, ...others];
}

/** An area is aimed at the nearest of its targets. */
export function askYards({ form }: Context, { kind, range }: Delivery, targets: Target[]): number {
  const nearest = targets.length ? Math.min(...targets.map(yardsTo)) : 0;
  if (kind !== "attack") return Math.floor(nearest);
  // The next square of a 2-metre grid is a little over 2 yards away, and still within touch.
  const initial = range === 0 ? Math.floor(nearest) : Math.ceil(nearest);
  return form.number("yards", { label: t("attack.yards"), initial, min: 0 });
}

/** How many yards the farthest target is beyond the nearest. */
export function depthOf(targets: Target[]): number {
  const yards = targets.filter(({ metres }) => metres !== null).map(yardsTo);
  return yards.length ? Math.floor(Math.max(...yards) - Math.min(...yards)) : 0;
}

export const aimOf = (
  level: number,
  { accuracy }: Delivery,
  yards: number,
  others: Modifier[],
): Release["aim"] => ({
  level,
  modifiers: [
    ...modifier(t("weaver.cast.accuracy"), accuracy),
    ...modifier(t("attack.range"), rangePenalty(yards)),
    ...others,
  ],
});

export function reachRefusals(
  { delivery: { kind, range, area }, targets, aim }: Release,
  yards: number,
): Text[] {
  const reach = range === null ? Infinity : Math.max(TOUCH_YARDS, range + area);
  return [
    ...(targets.length > 1 && !area ? [t("refusal.oneTarget")] : []),
    ...(yards > reach ? [t("weaver.refusal.outOfRange", { yards, reach })] : []),
    ...(kind === "attack" ? rollRefusals("gurps", t("attack.roll"), aim.level + sumOf(aim.modifiers)) : []),
  ];
}

/**
 * What the dialog says of the spell's way to its targets. `cast` is the chance that it is cast at all,
 * and `overcome` the chance that it is cast and beats a given resistance. A carving finds its targets `later`.
 */
export function previewRelease(
  { actor, delivery, effects, aim }: Release,
  targets: Target[],
  chances: { cast: number; overcome(resistance: number): number },
  later = false,
): { rolls: PlannedRoll[]; risks: Chance[]; notes: Text[] } {
  const level = aim.level + sumOf(aim.modifiers);
  const attacks = delivery.kind === "attack";
  const contested = delivery.kind === "direct" ? [] : targets.filter(({ uuid }) => attacks || uuid !== actor);
  const chanceOn = ({ known }: Target) => {
    if (attacks) return chances.cast * (chanceToHit("gurps", level, known) ?? 0);
    return known ? chances.overcome(defenceOf(known, delivery.resistedBy, "gurps")) : chances.cast;
  };
  const toHit = plannedRoll("gurps", t("attack.roll"), aim.level, aim.modifiers);
  return {
    rolls: attacks
      ? [{ ...toHit, chance: level < LOWEST_LEVEL ? undefined : chanceToHit("gurps", level, null) }]
      : [],
    risks: contested.map((target) => ({
      label: t("weaver.cast.takesEffect", { name: who(target.uuid) }),
      chance: chanceOn(target),
      tone: "success",
    })),
    notes: [
      ...effects.filter(({ kind }) => kind !== "prose").map((effect) => summarise(effect, "gurps")),
      ...(!targets.length && !later && effects.some(needsTarget) ? [t("weaver.cast.noTarget")] : []),
      ...(targets.some(({ uuid }) => uuid === actor) && effects.some(isLimited)
        ? [t("weaver.cast.limited")]
        : []),
      ...(delivery.kind === "resisted"
        ? [t("weaver.resist.by", { defence: defenceLabel(delivery.resistedBy, "gurps") })]
        : []),
      ...(contested.some(({ known }) => !known) ? [t("plan.unknownDefence")] : []),
    ],
  };
}
