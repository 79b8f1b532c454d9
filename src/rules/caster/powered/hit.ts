import type { Amount } from "../../dice/amount.ts";
import { type Modifier, modifier, sumOf } from "../../dice/modifiers.ts";
import type { World } from "../../model/world.ts";
import { t } from "../../text.ts";
import { Caster } from "../actor.ts";
import type { CasterDoc } from "../data/fields.ts";
import type { Technique } from "../data/items.ts";
import { hundredthsOf } from "../marks.ts";
import { hasFeature, marksOf } from "../masteries.ts";
import { VIS_DEFENCE_BASE } from "../settings.ts";

export const LEAST_VIS = 10;
const VIS_A_POINT = 10;
const EDGE = 5;
const AIM = -5;

/** What a Casting Hit meets. `defence` is null for one who cannot channel Vis, and `marks` for all but casters. */
export interface Guard {
  defence: number | null;
  marks: number | null;
}

export function guardOf(world: World, uuid: string): Guard {
  const actor = world.actor(uuid);
  const own = world.subject(uuid)?.visDefence ?? null;
  return {
    defence: own === null ? null : own + world.setting(VIS_DEFENCE_BASE),
    marks: actor && Caster.is(actor) ? marksOf(actor).marks : null,
  };
}

/** The marks that the caster weighs against a target's, if their masteries let them. */
export const edgeMarksOf = (actor: CasterDoc): number | null =>
  hasFeature(actor, "edge") ? marksOf(actor).marks : null;

/** The parts of a Casting Hit that are the same against every target. */
export const castingHitOf = (vis: number, aimed: boolean): Modifier[] => [
  { label: t("caster.attack.fromVis", { vis }), value: Math.floor(vis / VIS_A_POINT) },
  ...modifier(t("caster.attack.aimed"), aimed ? AIM : 0),
];

/** Compares a Casting Hit with one target. It harms only by exceeding their defence. */
export function hitOn(parts: Modifier[], ownMarks: number | null, { defence, marks }: Guard) {
  const lead = ownMarks === null || marks === null ? 0 : hundredthsOf(ownMarks) - hundredthsOf(marks);
  const edge = EDGE * Math.max(0, Math.floor(lead / 100));
  const castingHit = sumOf(parts) + edge;
  return { castingHit, edge, harms: defence === null || castingHit > defence };
}

/** The least Vis that beats a defence, given the Casting Hit that `vis` makes against it. */
export const leastVisFor = (defence: number, vis: number, castingHit: number): number =>
  Math.max(LEAST_VIS, (Math.floor(vis / VIS_A_POINT) + defence + 1 - castingHit) * VIS_A_POINT);

export function diceFor({ system: { dice } }: Technique, vis: number): Amount {
  return {
    count: dice.count && Math.max(dice.least, Math.floor((dice.count * vis) / dice.perVis)),
    sides: dice.sides,
    add: 0,
  };
}
