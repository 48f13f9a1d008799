import type { Problem } from "../engine/problems.ts";
import { Action, type Recording } from "../engine/recording.ts";
import type { Grid } from "../engine/types.ts";
import { opensAWall } from "./board.ts";
import { type Overview, overviewOf } from "./overview.ts";
import { shadeRegions } from "./shades.ts";
import { largestOf, type Spread } from "./solved.ts";

/** A recording, indexed by cell, so that any cell at any step is a short look-up. */
export interface Replay extends Recording {
  /** For each cell, its first entry; for each entry, the next in the same cell. -1 ends a list. */
  first: Int32Array;
  next: Int32Array;
  deepest: number;
  layers: number;
  /** For regions: each one's shade. */
  shades?: Uint8Array;
  /** Where a wall is opened: the step at which each gets its number, or -1. */
  numberedAt?: Int32Array;
  /** For the house: the spread of the totals after each wave. */
  spreads?: Spread[];
  /** For the house: whether any land drops out. A wrong search may keep what a wave has missed. */
  dropsLand?: boolean;
  /** For a path or regions. */
  overview?: Overview;
}

function spreadsByWave({ cell, layer, depth }: Recording, cellCount: number): Spread[] {
  const totals = new Float64Array(cellCount);
  const waves = new Int32Array(cellCount);
  const spreads: Spread[] = [];
  for (let entry = 0; entry < cell.length; entry++) {
    const wave = layer[entry];
    spreads[wave] ??= { low: Infinity, high: 0 };
    if (depth[entry] === 0) continue;
    const at = cell[entry];
    totals[at] += depth[entry];
    if (waves[at]++ < wave) continue;
    spreads[wave].low = Math.min(spreads[wave].low, totals[at]);
    spreads[wave].high = Math.max(spreads[wave].high, totals[at]);
  }
  return spreads;
}

function wallSteps({ action, subject }: Recording, cellCount: number): Int32Array {
  const steps = new Int32Array(cellCount).fill(-1);
  for (let step = 0; step < action.length; step++) {
    if (action[step] === Action.Wall) steps[subject[step]] = step;
  }
  return steps;
}

export function indexRecording(problem: Problem, grid: Grid, recording: Recording): Replay {
  const { cell, layer, depth, action, value, levels } = recording;
  const first = new Int32Array(grid.cells.length).fill(-1);
  const next = new Int32Array(cell.length);
  for (let entry = cell.length - 1; entry >= 0; entry--) {
    next[entry] = first[cell[entry]];
    first[cell[entry]] = entry;
  }
  const layers = largestOf(layer) + 1;
  const replay: Replay = { ...recording, first, next, layers, deepest: largestOf(depth) };
  if (problem.kind === "house") {
    replay.spreads = spreadsByWave(recording, first.length);
    replay.dropsLand = levels.some((step) => action[step] === Action.Drop && value[step] > 0);
  }
  if (problem.kind === "regions") {
    const labels = first.map((entry) => (entry < 0 ? -1 : layer[entry]));
    replay.shades = shadeRegions(labels, grid.cols, layers);
  }
  if (opensAWall(problem)) replay.numberedAt = wallSteps(recording, first.length);
  if (problem.kind !== "house") replay.overview = overviewOf({ problem, grid }, replay);
  return replay;
}
