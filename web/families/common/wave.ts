// A wave's colours and routes, by distance. The worker uses these too, so they import no words.

import { type Board, neighboursOf } from "../../board/board.ts";
import type { Moment, Replay } from "../../board/replay.ts";
import { bareTones, rampLength, Tone, waveTone } from "../../board/tones.ts";
import type { Grid } from "../../engine/types.ts";
import type { Scene } from "../../render/scene.ts";

export type EntryTone = (replay: Replay, entry: number) => number;

export const plainWave: EntryTone = ({ cost, deepest }, entry) => waveTone(cost[entry], deepest, 0);

/** Every layer but the first takes the second ramp. */
export const layeredWave: EntryTone = ({ cost, deepest, layer }, entry) =>
  waveTone(cost[entry], deepest, layer[entry]);

/**
 * Each cell's tone in the picture of an answer, from its distance or -1. A stroke waits for this
 * loop, so it has no branch on what a cell holds: on a random grid a wrong guess costs more than
 * all the rest.
 */
export function waveTones(
  { problem, grid: { cells } }: Board,
  distance: Int32Array,
  farthest: number,
  layers?: Int16Array,
): Uint8Array {
  const byDigit = Uint8Array.from(bareTones(problem));
  const tones = new Uint8Array(cells.length);
  const scale = (rampLength - 1) / (farthest || 1);
  for (let cell = 0; cell < cells.length; cell++) {
    // Only floor is coloured, and its bare tone is 0.
    const bare = byDigit[cells[cell]];
    const ramp = Tone.Wave + (layers ? (-layers[cell] >>> 31) * (Tone.AfterBreak - Tone.Wave) : 0);
    const coloured = ((bare - 1) & ~distance[cell]) >>> 31;
    tones[cell] = bare + coloured * (ramp + ((distance[cell] * scale) | 0));
  }
  return tones;
}

/**
 * A replay as seen from far off, laid out cell by cell. Following each cell's list of entries jumps
 * about in memory, and is too slow for a million cells a frame.
 */
interface Overview {
  /** For each cell, its entry in the lowest layer, or -1. */
  best: Int32Array;
  /** For each cell, three tones: before its first entry, after that, and after its best. */
  stages: Uint8Array;
}

interface Overviewed extends Replay {
  overview?: Overview;
}

export function withOverview<Search extends Replay>(
  board: Board,
  replay: Search,
  toneOf: EntryTone,
): Search & Overviewed {
  const { first, layer } = replay;
  const bare = bareTones(board.problem);
  const best = first.slice();
  replay.cell.forEach((cell, entry) => {
    if (layer[entry] < layer[best[cell]]) best[cell] = entry;
  });

  const toneAfter = (entry: number, before: number): number =>
    entry >= 0 && before === Tone.Open ? toneOf(replay, entry) : before;

  const stages = new Uint8Array(3 * first.length);
  for (let cell = 0; cell < first.length; cell++) {
    const before = bare[board.grid.cells[cell]];
    stages[3 * cell] = before;
    stages[3 * cell + 1] = toneAfter(first[cell], before);
    stages[3 * cell + 2] = toneAfter(best[cell], before);
  }
  return { ...replay, overview: { best, stages } };
}

/** A scene's `tones`, if the family's digest has made an overview. */
export function farTones({ replay, step }: Moment<Overviewed>): Scene["tones"] {
  if (!replay.overview) return undefined;
  const { first } = replay;
  const { best, stages } = replay.overview;
  const joined = replay.joined[step];
  return (from, to) => {
    const tones = new Uint8Array(to - from);
    for (let cell = from; cell < to; cell++) {
      // A difference's sign bit tells whether an entry has joined, with no branch to guess at.
      const stage = ((first[cell] - joined) >>> 31) + ((best[cell] - joined) >>> 31);
      tones[cell - from] = stages[3 * cell + stage];
    }
    return tones;
  };
}

/** Reads a route off a table of distances: from a cell down to a 0. Empty if it is out of reach. */
export function descend(grid: Grid, distance: Int32Array, from: number): number[] {
  const route: number[] = [];
  let cell = distance[from] < 0 ? undefined : from;
  while (cell !== undefined) {
    route.push(cell);
    const nearer = distance[cell] - 1;
    cell = neighboursOf(grid, cell).find((next) => nearer >= 0 && distance[next] === nearer);
  }
  return route;
}
