import { inspectLand, type Land } from "../../engine/land.ts";
import { Action } from "../../engine/trace.ts";
import type { HouseSolution } from "../../engine/types.ts";
import type { Board } from "../../model/board.ts";
import type { Replay } from "../../model/replay.ts";
import type { Solved } from "../../model/solved.ts";
import { bareTones, heatTone, Tone } from "../../model/tones.ts";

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
export interface HouseReplay extends Replay {
  /** The range of the totals after each wave. */
  ranges: Range[];
  /** Whether any land drops out. A wrong search may keep what a wave has missed. */
  dropsLand: boolean;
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
): Promise<Omit<SolvedHouse, "messages">> {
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

function rangesByWave({ cell, layer, cost, first }: Replay): Range[] {
  const totals = new Float64Array(first.length);
  const waves = new Int32Array(first.length);
  const ranges: Range[] = [];
  for (let entry = 0; entry < cell.length; entry++) {
    const wave = layer[entry];
    ranges[wave] ??= { low: Infinity, high: 0 };
    if (cost[entry] === 0) continue;
    const at = cell[entry];
    totals[at] += cost[entry];
    if (waves[at]++ < wave) continue;
    ranges[wave].low = Math.min(ranges[wave].low, totals[at]);
    ranges[wave].high = Math.max(ranges[wave].high, totals[at]);
  }
  return ranges;
}

export function index(_: Board, replay: Replay): HouseReplay {
  const { levels, action, value } = replay;
  const dropsLand = levels.some((step) => action[step] === Action.Drop && value[step] > 0);
  return { ...replay, ranges: rangesByWave(replay), dropsLand };
}

export const inquire = ({ grid }: Board, cell: number): Promise<Land> => inspectLand(grid, cell);
