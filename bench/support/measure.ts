import { median } from "es-toolkit";

/** One row of `npm run bench`. A figure with neither bound is shown without a verdict. */
export interface Figure {
  what: string;
  value: number;
  unit: string;
  /** The part of a time that went on the practice table's writes, packs and panels. */
  table?: number;
  /** Processor time on the page's main thread, which a busy machine hardly changes. */
  cpu?: number;
  atMost?: number;
  atLeast?: number;
}

/** The median of `runs` samples, after one that warms up. Use it when the page does its own timing. */
async function medianOf(runs: number, sample: () => number | Promise<number>): Promise<number> {
  await sample();
  const samples: number[] = [];
  while (samples.length < runs) samples.push(await sample());
  return median(samples);
}

/** The median milliseconds that `work` takes in this process. */
export const medianTime = (runs: number, work: () => unknown): Promise<number> =>
  medianOf(runs, async () => {
    const start = performance.now();
    const result = work();
    if (result instanceof Promise) await result;
    return performance.now() - start;
  });
