import { inspectLand } from "../engine/land.ts";
import type {
  Grid,
  HouseSolution,
  PathSolution,
  RegionsSolution,
  Remark,
  Solution,
} from "../engine/types.ts";
import { shadeRegions } from "./shades.ts";

export type Land = Awaited<ReturnType<typeof inspectLand>>;

/** The least and the greatest of some numbers, and how many there are. */
export interface Spread {
  low: number;
  high: number;
  count: number;
}

export interface SolvedPath {
  kind: "path";
  solution: PathSolution;
  /** What each cell shows: the way to it with the fewest breaks, or the path's own if it is on it. */
  moves: Int32Array;
  breaks?: Int16Array;
  spread: Spread;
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
export type Solved = (SolvedPath | SolvedRegions | SolvedHouse) & { remarks: Remark[] };

/** Ignores negative numbers, which stand for cells out of reach. */
export function spreadOf(numbers: Int32Array | Float64Array): Spread {
  let [low, high, count] = [Infinity, 0, 0];
  for (let at = 0; at < numbers.length; at++) {
    const number = numbers[at];
    if (number < 0) continue;
    if (number < low) low = number;
    if (number > high) high = number;
    count++;
  }
  return { low, high, count };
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
  return { kind: "path", solution, moves, breaks, spread: spreadOf(moves) };
}

function summariseRegions(solution: RegionsSolution): SolvedRegions {
  const { labels, cols, sizes, reach } = solution;
  const most = reach ? spreadOf(reach).high : 0;
  return {
    kind: "regions",
    solution,
    shades: shadeRegions(labels, cols, sizes.length),
    largest: spreadOf(sizes).high,
    bestWall: reach && most > 0 ? reach.indexOf(most) : -1,
  };
}

export async function summarise(
  grid: Grid,
  { solution, remarks }: { solution: Solution; remarks: Remark[] },
): Promise<Solved> {
  if (solution.kind === "path") return { ...summarisePath(solution), remarks };
  if (solution.kind === "regions") return { ...summariseRegions(solution), remarks };
  const land = solution.spots.length ? await inspectLand(grid, solution.spots[0]) : undefined;
  return { kind: "house", solution, spread: spreadOf(solution.totals), land, remarks };
}
