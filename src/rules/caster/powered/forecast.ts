import { partsOf } from "../../dice/checks.ts";
import { chanceD20 } from "../../dice/d20.ts";
import { type Modifier, modifier, sumOf } from "../../dice/modifiers.ts";
import { mayDodge, type Subject } from "../../model/subject.ts";
import type { World } from "../../model/world.ts";
import { oddsOf, type Plan, type Target } from "../../pipeline/procedure.ts";
import { t, who } from "../../text.ts";
import { guardOf, hitOn, leastVisFor } from "./hit.ts";
import { evadeStepsOf } from "./save.ts";

interface Aimed {
  vis: number;
  parts: Modifier[];
  ownMarks: number | null;
  saveDc: number | null;
}

function against(world: World, target: Subject, { vis, parts, ownMarks, saveDc }: Aimed) {
  const name = who(target.uuid);
  const guard = guardOf(world, target.uuid);
  if (guard.defence === null) {
    const saves = saveDc === null || !mayDodge(target) ? 0 : chanceD20(evadeStepsOf(target), saveDc);
    const odds = oddsOf(1 - saves, t("caster.attack.full"), t("caster.attack.half"));
    return { odds, note: t("caster.attack.noDefence", { name }) };
  }
  const { castingHit, edge, harms } = hitOn(parts, ownMarks, guard);
  const least = leastVisFor(guard.defence, vis, castingHit);
  return {
    least,
    odds: oddsOf(Number(harms), t("caster.attack.harms"), t("caster.attack.withstood")),
    note: t("caster.attack.least", { name, vis: least, defence: guard.defence }),
    roll: {
      label: t("attack.at", { name }),
      value: castingHit,
      against: guard.defence,
      parts: partsOf(modifier(t("caster.feature.edge"), edge)),
      chance: Number(harms),
    },
  };
}

/** What the dialog can foretell, from only those targets whose sheets the player may read. */
export function forecast(
  world: World,
  targets: Target[],
  attack: Aimed,
  most: number,
): Required<Pick<Plan, "rolls" | "notes" | "suggestions">> & Pick<Plan, "odds"> {
  const known = targets.flatMap((target) => (target.known ? [against(world, target.known, attack)] : []));
  const enough = new Set(known.flatMap(({ least }) => (least !== undefined && least <= most ? [least] : [])));
  return {
    rolls: [
      { label: t("caster.castingHit"), value: sumOf(attack.parts), parts: partsOf(attack.parts) },
      ...known.flatMap(({ roll }) => roll ?? []),
    ],
    odds: targets.length === 1 ? known[0]?.odds : undefined,
    notes: [
      ...known.map(({ note }) => note),
      ...(known.length < targets.length ? [t("plan.unknownDefence")] : []),
    ],
    suggestions: [...enough].map((vis) => ({
      label: t("caster.attack.useLeast", { vis }),
      choices: () => ({ vis }),
    })),
  };
}
