import { inspectLand } from "../engine/land.ts";
import type {
  HouseSolution,
  PathSolution,
  RegionsSolution,
  Remark,
  Solution,
} from "../engine/types.ts";
import type { Board } from "./board.ts";
import { shadeRegions } from "./shades.ts";
import { houseTones, pathTones, regionTones } from "./solved-tones.ts";

export type Land = Awaited<ReturnType<typeof inspectLand>>;

/** The least and the greatest of some totals. */
export interface Spread {
  low: number;
  high: number;
}

export interface SolvedPath {
  kind: "path";
  solution: PathSolution;
  /** What each cell shows: the way to it with the fewest breaks, or the path's own if it is on it. */
  moves: Int32Array;
  breaks?: Int16Array;
  farthest: number;
  /** Where there is no path: how many cells the search came to. */
  reached: number;
}

export interface SolvedRegions {
  kind: "regions";
  solution: RegionsSolution;
  shades: Uint8Array;
  largest: number;
  /** The first wall that joins the most cells, or -1. */
  bestWall: number;
}

export interface SolvedHouse {
  kind: "house";
  solution: HouseSolution;
  spread: Spread;
  /** The ways from the first best spot. */
  land?: Land;
}

/** A solution, with what its picture needs. It is made in the worker, to keep the page free. */
export type Solved = (SolvedPath | SolvedRegions | SolvedHouse) & {
  remarks: Remark[];
  tones: Uint8Array;
};

/** Ignores -1, which stands for a cell out of reach. */
function spreadOf(totals: Float64Array): Spread {
  let [low, high] = [Infinity, 0];
  for (let at = 0; at < totals.length; at++) {
    if (totals[at] < 0) continue;
    low = Math.min(low, totals[at]);
    high = Math.max(high, totals[at]);
  }
  return { low, high };
}

export function largestOf(numbers: Int32Array): number {
  let largest = 0;
  for (let at = 0; at < numbers.length; at++) if (numbers[at] > largest) largest = numbers[at];
  return largest;
}

function summarisePath(solution: PathSolution): SolvedPath {
  const moves = solution.sparing?.distance.slice() ?? solution.distance;
  const breaks = solution.sparing?.breaks.slice();
  let broken = 0;
  if (breaks) {
    solution.path.forEach((cell, index) => {
      if (cell === solution.broken[broken]) broken++;
      moves[cell] = index;
      breaks[cell] = broken;
    });
  }
  const reached = solution.path.length ? 0 : moves.reduce((count, to) => count + +(to >= 0), 0);
  return { kind: "path", solution, moves, breaks, farthest: largestOf(moves), reached };
}

function summariseRegions(solution: RegionsSolution): SolvedRegions {
  const { labels, cols, sizes, reach } = solution;
  const most = reach ? largestOf(reach) : 0;
  return {
    kind: "regions",
    solution,
    shades: shadeRegions(labels, cols, sizes.length),
    largest: largestOf(sizes),
    bestWall: reach && most > 0 ? reach.indexOf(most) : -1,
  };
}

export async function summarise(
  board: Board,
  { solution, remarks }: { solution: Solution; remarks: Remark[] },
): Promise<Solved> {
  if (solution.kind === "path") {
    const path = summarisePath(solution);
    return { ...path, remarks, tones: pathTones(board, path) };
  }
  if (solution.kind === "regions") {
    const regions = summariseRegions(solution);
    return { ...regions, remarks, tones: regionTones(regions) };
  }
  const land = solution.spots.length ? await inspectLand(board.grid, solution.spots[0]) : undefined;
  const house: SolvedHouse = { kind: "house", solution, spread: spreadOf(solution.totals), land };
  return { ...house, remarks, tones: houseTones(board, house) };
}
