// What the house has beside `answer`: a long search in slices, and one cell's routes.
import { call } from "./call.ts";
import type { Found, Grid, ProblemId } from "./types.ts";

/** One of `count` nearly equal shares of a house search; `index` counts from 0. */
interface Slice {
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

/** A search of several slices reports its progress, can be cancelled, and may be shared. */
export async function findHouse(problem: ProblemId, grid: Grid, work: Work): Promise<Found> {
  const begun = await call<Found | number>("house", "beginHouse", problem, grid);
  if (typeof begun !== "number") return begun;
  return call("house", "finishHouse", problem, grid, await sumInSlices(grid, begun, work));
}

/** Adds up all the slices, and lets the event loop turn between them. */
async function sumInSlices(grid: Grid, count: number, work: Work): Promise<Float64Array> {
  const waiting = Array.from({ length: count }, (_, index) => ({ index, count }));
  const sums = new Float64Array(grid.cells.length);
  let done = 0;

  function add(part: Float64Array): void {
    for (let cell = 0; cell < sums.length; cell++) sums[cell] += part[cell];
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
  return sums;
}

/** The helpers' fair share of the slices, when this thread works too. */
function shareOf(helpers: SumHouse[]): number {
  return helpers.length / (helpers.length + 1);
}

/** How one cell of a house grid comes by its total. From anything but land, nothing is reached. */
export interface Land {
  /** Every building's cell, in reading order. */
  buildings: Int32Array;
  /** The moves to each building; -1 if it is out of reach. */
  moves: Int32Array;
  /** The cells from the land to a building, for the nearest buildings, nearest first. */
  routes: Int32Array[];
}

/** More routes than this would hide the board. */
const mostRoutes = 64;

export function inspectLand(grid: Grid, cell: number): Promise<Land> {
  return call("house", "inspectLand", grid, cell, mostRoutes);
}
