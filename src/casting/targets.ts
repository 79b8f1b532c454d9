import { clamp } from "es-toolkit";
import type { Order } from "../rules/pipeline/plan.ts";
import { metresPer } from "../rules/units.ts";
import { actorAt } from "./lookup.ts";
import { tokenIn } from "./stage.ts";

/** The actors whose tokens this user has targeted. An unlinked token's actor has a UUID of its own. */
export const userTargets = (): string[] => [
  ...new Set([...game.user.targets].flatMap(({ actor }) => actor?.uuid ?? [])),
];

function placeOf(uuid: string | undefined) {
  const actor = uuid ? actorAt(uuid) : undefined;
  const token = actor && tokenIn(canvas.scene, actor);
  const centre = token?.object?.center;
  return centre && { x: centre.x, y: centre.y, width: token.width, height: token.height };
}

type Place = NonNullable<ReturnType<typeof placeOf>>;

/** The middle of the token's space that is nearest to a point. `size` is a space's side in pixels. */
function nearest({ x, y, width, height }: Place, point: { x: number; y: number }, size: number) {
  const within = (wanted: number, middle: number, spaces: number) => {
    const reach = (Math.max(0, spaces - 1) * size) / 2;
    return clamp(wanted, middle - reach, middle + reach);
  };
  return { x: within(point.x, x, width), y: within(point.y, y, height) };
}

/** Each target with its distance from the actor, between their nearest spaces, where the scene can say. */
export function measured(actor: string | undefined, targets: string[]): NonNullable<Order["targets"]> {
  const grid: Pick<foundry.grid.GridlessGrid, "measurePath" | "size"> | null = canvas.grid;
  const from = canvas.ready ? placeOf(actor) : undefined;
  const scale = metresPer(canvas.scene?.grid.units ?? "");
  return targets.map((uuid) => {
    const to = placeOf(uuid);
    if (!grid || !scale || !from || !to) return { uuid, metres: null };
    const start = nearest(from, to, grid.size);
    return { uuid, metres: scale * grid.measurePath([start, nearest(to, start, grid.size)], {}).distance };
  });
}
