import type { Problem } from "../engine/problems.ts";
import type { Trace } from "../engine/trace.ts";
import type { Board } from "./board.ts";
import { largestOf } from "./solved.ts";

/** Where a search keeps what waits. A recursive one has its calls under way. */
export type Frontier = Problem["frontier"] | "stack" | "deque" | "heap" | "calls";

/**
 * A trace, indexed by cell, so that any cell at any step is a short look-up. Each family's digest
 * adds its own fields.
 */
export interface Replay extends Trace {
  frontier: Frontier;
  /** For each cell, its first entry; for each entry, the next in the same cell. -1 ends a list. */
  first: Int32Array;
  next: Int32Array;
  /** The greatest cost of any entry, here or in a search that shares its shades. */
  deepest: number;
  layers: number;
  /** In order. Not every layer need be reached: a set of keys may be impossible to hold. */
  reachedLayers: Int32Array;
  /** In a race, each search's own replay. This one is then the longest of them. */
  racers?: Replay[];
}

export function indexByCell(
  { problem, grid }: Board,
  trace: Trace,
  deepest = largestOf(trace.cost),
): Replay {
  const { cell, layer } = trace;
  const layers = largestOf(layer) + 1;
  const isReached = new Uint8Array(layers);
  const first = new Int32Array(grid.cells.length).fill(-1);
  const next = new Int32Array(cell.length);
  for (let entry = cell.length - 1; entry >= 0; entry--) {
    next[entry] = first[cell[entry]];
    first[cell[entry]] = entry;
    isReached[layer[entry]] = 1;
  }
  const reachedLayers = Int32Array.from(isReached.keys()).filter((each) => isReached[each]);
  return { ...trace, frontier: problem.frontier, first, next, layers, reachedLayers, deepest };
}
