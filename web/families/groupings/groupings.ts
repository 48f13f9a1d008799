// Look-ups that the digest, the scene and the sentences share.

import type { Board } from "../../board/board.ts";
import { currentEntry, type Moment, type Replay } from "../../board/replay.ts";
import { largestOf, type Solved } from "../../board/solved.ts";
import { Tone } from "../../board/tones.ts";
import type { Problem } from "../../engine/problems.ts";
import { Action } from "../../engine/trace.ts";
import type { GroupingsSolution } from "../../engine/types.ts";
import { shadeRegions } from "../common/shades.ts";

/** The regions at one level of water, or in one colouring. */
export interface Grouping {
  layer: number;
  /** Each cell's region, or -1. */
  labels: Int32Array;
  /** For each region: its first cell, its count of cells, and its shade of land. */
  firsts: Int32Array;
  sizes: Int32Array;
  shades: Uint8Array;
}

export interface SolvedGroupings extends Solved<GroupingsSolution> {
  /** Both colourings, or the best level alone. */
  groupings: Grouping[];
}

/** An entry's layer is its grouping. */
export interface GroupingsReplay extends Replay {
  /** For each entry, its region within its layer. */
  region: Int32Array;
  /** For each layer, how many regions this search finds. */
  counts: Int32Array;
}

export type GroupingsMoment = Moment<GroupingsReplay>;

export const hasHeights = ({ output }: Problem): boolean => output === "mostRegions";

export const water = Tone.AfterBreak - 1;
/** The regions' shades, but for the blue ones. */
export const landTones = [3, 1, 4, 5, 2, 7].map((shade) => Tone.Region + shade);
/** Red, green and blue, and then the same with red and green as one. */
export const colourTones = [
  [4, 3, 0],
  [1, 1, 0],
].map((shades) => shades.map((shade) => Tone.Region + shade));

export const isFlooded = ({ problem, grid }: Board, cell: number, layer: number): boolean =>
  hasHeights(problem) && grid.cells[cell] <= layer;

/** `label` is the region that the cell has been given, or -1. */
export function toneIn(board: Board, grouping: Grouping, cell: number, label: number): number {
  if (isFlooded(board, cell, grouping.layer)) return water;
  if (label < 0) return Tone.Open;
  if (hasHeights(board.problem)) return landTones[grouping.shades[label]];
  return colourTones[grouping.layer][board.grid.cells[cell]];
}

export function groupingOf({ grid }: Board, layer: number, labels: Int32Array): Grouping {
  const count = largestOf(labels) + 1;
  const [firsts, sizes] = [new Int32Array(count), new Int32Array(count)];
  for (let cell = 0; cell < labels.length; cell++) {
    if (labels[cell] >= 0 && sizes[labels[cell]]++ === 0) firsts[labels[cell]] = cell;
  }
  const shades = shadeRegions(labels, grid.cols, count, landTones.length);
  return { layer, labels, firsts, sizes, shades };
}

/** A layer as a search leaves it, and the entry that each cell has there, or -1. */
interface Searched extends Grouping {
  entries: Int32Array;
}

const searched = new WeakMap<Replay, Searched[]>();

export function searchedIn(board: Board, replay: GroupingsReplay, layer: number): Searched {
  const known = searched.get(replay) ?? [];
  searched.set(replay, known);
  if (!known[layer]) {
    const entries = new Int32Array(board.grid.cells.length).fill(-1);
    // A layer's entries lie together.
    for (let at = replay.layer.indexOf(layer); replay.layer[at] === layer; at++) {
      entries[replay.cell[at]] = at;
    }
    const labels = entries.map((entry) => (entry < 0 ? -1 : replay.region[entry]));
    known[layer] = { ...groupingOf(board, layer, labels), entries };
  }
  return known[layer];
}

/** The region that a cell has been given so far, or -1. */
export const regionAt = ({ replay, step }: Moment, of: Searched, cell: number): number =>
  of.entries[cell] < replay.joined[step] ? of.labels[cell] : -1;

/** The layer that a step works in. The last shows what the answer rests on. */
export function layerAt({ problem }: Board, moment: GroupingsMoment): number {
  const { action, layer, counts, partedIn = 1 } = moment.replay;
  if (action[moment.step] !== Action.Answer) return layer[currentEntry(moment)];
  if (!hasHeights(problem)) return partedIn;
  // A search that has found no land at all has begun with the water too high.
  return layer.length > 0 ? counts.indexOf(largestOf(counts)) : 1;
}
