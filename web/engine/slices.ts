import { call } from "./call.ts";
import type { Grid } from "./types.ts";

/** One of `count` nearly equal shares of a house search; `index` counts from 0. */
export interface Slice {
  index: number;
  count: number;
}

/**
 * `(grid, { index, count }) => Promise<Float64Array>`: for each cell, one slice's part of its total,
 * or -1 if it has no total. It keeps no state, and both arguments survive `postMessage`, so a worker
 * can expose `sumHouse` as it is. The result is the caller's own, and its buffer may be transferred.
 */
export type SumHouse = (grid: Grid, slice: Slice) => Promise<Float64Array>;

export const sumHouse: SumHouse = (grid, { index, count }) =>
  call("house", "sumHouse", grid, index, count);

export interface Work {
  /** Rejects with the signal's reason. A long house search stops at the end of a slice. */
  signal?: AbortSignal;
  /** Gets the fraction done, rising; the last call is with 1. */
  onProgress?: (fraction: number) => void;
  /**
   * Gives `sumHouse` as other workers run it. Called at most once, and only for a search of several
   * slices. A helper is sent up to two slices at a time. If it rejects, it gets no more, and its
   * slices are done here.
   */
  helpers?: () => SumHouse[];
}

/** Adds up all the slices, and lets the event loop turn between them. */
export async function sumInSlices(grid: Grid, count: number, work: Work): Promise<Float64Array> {
  const waiting = Array.from({ length: count }, (_, index) => ({ index, count }));
  const totals = new Float64Array(grid.cells.length);
  let done = 0;

  function add(part: Float64Array): void {
    for (let cell = 0; cell < totals.length; cell++) {
      totals[cell] = part[cell] < 0 ? -1 : totals[cell] + part[cell];
    }
    if (++done < count) work.onProgress?.(done / count);
  }

  // Helpers only ever leave their parts here, so nothing is reported once this function has ended.
  const arrived: Float64Array[] = [];
  async function lend(helper: SumHouse): Promise<void> {
    for (let slice = waiting.pop(); slice; slice = waiting.pop()) {
      try {
        arrived.push(await helper(grid, slice));
      } catch {
        waiting.push(slice);
        return;
      }
    }
  }

  work.onProgress?.(0);
  // A second slice in hand keeps a helper busy while this thread is too busy to hear from it.
  const helpers = work.helpers?.() ?? [];
  for (const helper of [...helpers, ...helpers].slice(0, Math.floor(count * shareOf(helpers)))) {
    void lend(helper);
  }
  try {
    while (done < count) {
      await new Promise((resume) => setTimeout(resume));
      work.signal?.throwIfAborted();
      const slice = waiting.pop();
      if (slice) add(await sumHouse(grid, slice));
      for (const part of arrived.splice(0)) add(part);
    }
  } finally {
    waiting.length = 0;
  }
  return totals;
}

/** The helpers' fair share of the slices, when this thread works too. */
function shareOf(helpers: SumHouse[]): number {
  return helpers.length / (helpers.length + 1);
}
