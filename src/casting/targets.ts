import type { Order } from "../rules/pipeline/plan.ts";
import { metresPer } from "../rules/units.ts";
import { actorAt } from "./lookup.ts";
import { tokenIn } from "./stage.ts";

/** The actors whose tokens this user has targeted. An unlinked token's actor has a UUID of its own. */
export const userTargets = (): string[] => [
  ...new Set([...game.user.targets].flatMap(({ actor }) => actor?.uuid ?? [])),
];

function centreOf(uuid: string | undefined) {
  const actor = uuid ? actorAt(uuid) : undefined;
  return actor && tokenIn(canvas.scene, actor)?.object?.center;
}

/** Each target with its distance from the actor, where the scene can say. */
export function measured(actor: string | undefined, targets: string[]): NonNullable<Order["targets"]> {
  const grid: Pick<foundry.grid.GridlessGrid, "measurePath"> | null = canvas.grid;
  const from = canvas.ready ? centreOf(actor) : undefined;
  const scale = from && metresPer(canvas.scene?.grid.units ?? "");
  return targets.map((uuid) => {
    const to = scale ? centreOf(uuid) : undefined;
    const distance = from && to ? grid?.measurePath([from, to], {}).distance : undefined;
    return { uuid, metres: scale && distance !== undefined ? distance * scale : null };
  });
}
