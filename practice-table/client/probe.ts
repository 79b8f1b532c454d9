const faces: number[] = [];

/** `globalThis.practiceTable`: the handles that tests and benchmarks hold. */
export const practiceTable = {
  /** Faces for the next dice to show, first to last. When it is empty, dice are random. */
  faces,
  /** Milliseconds from sending each write to having applied it, and the number of writes. */
  timings: { writes: 0, count: 0 },
};
