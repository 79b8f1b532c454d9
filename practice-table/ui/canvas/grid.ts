export interface Point {
  x: number;
  y: number;
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

const GRIDLESS = 0;
const SQUARE = 1;

/** A gridless scene measures straight lines. A square one counts squares, a diagonal as one, which is core's default. */
export function gridOf({ type, size, distance, units }: GridData) {
  const square = (pixels: number) => Math.floor(pixels / size);
  const span = (from: Point, to: Point) => {
    if (type === GRIDLESS) return Math.hypot(to.x - from.x, to.y - from.y) / size;
    if (type !== SQUARE) throw new Error("The practice table measures only square and gridless scenes.");
    return Math.max(Math.abs(square(to.x) - square(from.x)), Math.abs(square(to.y) - square(from.y)));
  };
  return {
    type,
    size,
    distance,
    units,
    measurePath(waypoints: Point[]): { distance: number; spaces: number } {
      const spaces = waypoints.reduce((sum, to, index) => sum + span(waypoints[index - 1] ?? to, to), 0);
      return { distance: spaces * distance, spaces: type === GRIDLESS ? 0 : spaces };
    },
  };
}

export type Grid = ReturnType<typeof gridOf>;
