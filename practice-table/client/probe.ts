const faces: number[] = [];

/** `globalThis.practiceTable`: the handles that tests and benchmarks hold. */
export const practiceTable = {
  /** Faces for the next dice to show, first to last. When it is empty, dice are random. */
  faces,
  /**
   * Milliseconds from sending each write to having applied it, the number of writes, and the milliseconds spent
   * fetching from packs and redrawing the table's own panels.
   */
  timings: { writes: 0, count: 0, packs: 0, panels: 0 },
};

let fetching = 0;

/** Counts a fetch from a pack in `timings`. Time in which several overlap counts once. */
export async function timePack(fetch: () => Promise<void>): Promise<void> {
  if (fetching++ === 0) practiceTable.timings.packs -= performance.now();
  try {
    await fetch();
  } finally {
    if (--fetching === 0) practiceTable.timings.packs += performance.now();
  }
}
