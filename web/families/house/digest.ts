import type { Board } from "../../board/board.ts";
import type { Replay } from "../../board/replay.ts";
import type { Solved } from "../../board/solved.ts";
import { bareTones, heatTone, Tone } from "../../board/tones.ts";
import { inspectLand, type Land } from "../../engine/house.ts";
import type { HouseSolution } from "../../engine/types.ts";
import type { Summary } from "../common/digest.ts";

/** The least and the greatest of some totals. */
interface Range {
  low: number;
  high: number;
}

export interface SolvedHouse extends Solved<HouseSolution> {
  range: Range;
  /** The ways from the first best spot. */
  land?: Land;
}

/** An entry's layer is its building. */
interface Annotated extends Replay {
  /** For each entry: its cell's total, once the entry is added. */
  total: Int32Array;
  /** For each cell: the wave that it drops out in, or -1. A wrong search may drop none. */
  droppedIn: Int32Array;
}

export interface HouseReplay extends Annotated {
  /** The scale of colours after each wave. */
  ranges: Range[];
}

/** Ignores -1, which stands for a cell out of reach. */
function rangeOf(totals: Float64Array): Range {
  let [low, high] = [Infinity, 0];
  for (let at = 0; at < totals.length; at++) {
    if (totals[at] < 0) continue;
    low = Math.min(low, totals[at]);
    high = Math.max(high, totals[at]);
  }
  return { low, high };
}

export async function summarise(
  { problem, grid }: Board,
  solution: HouseSolution,
): Promise<Summary<SolvedHouse>> {
  const { spots, totals } = solution;
  const range = rangeOf(totals);
  const bare = bareTones(problem);
  const tones = grid.cells.map((digit, cell) => {
    if (bare[digit] !== Tone.Open) return bare[digit];
    return totals[cell] < 0 ? Tone.Dropped : heatTone(totals[cell], range);
  });
  const land = spots.length ? await inspectLand(grid, spots[0]) : undefined;
  return { solution, range, tones, land };
}

/** A wave's scale spans the cells that every wave so far has come to. */
export function index(_: Board, replay: Annotated): HouseReplay {
  const { cell, layer, cost, total, first } = replay;
  const waves = new Int32Array(first.length);
  const ranges: Range[] = [];
  for (let entry = 0; entry < cell.length; entry++) {
    const wave = layer[entry];
    ranges[wave] ??= { low: Infinity, high: 0 };
    if (cost[entry] === 0 || waves[cell[entry]]++ < wave) continue;
    ranges[wave].low = Math.min(ranges[wave].low, total[entry]);
    ranges[wave].high = Math.max(ranges[wave].high, total[entry]);
  }
  return { ...replay, ranges };
}

export const inquire = ({ grid }: Board, cell: number): Promise<Land> => inspectLand(grid, cell);
