import type { Board } from "./board.ts";
import type { Replay } from "./replay.ts";
import { bareTones, Tone, waveTone } from "./tones.ts";

/**
 * A replay as seen from far off, laid out cell by cell. Following each cell's list of entries jumps
 * about in memory, and is too slow for a million cells a frame.
 */
export interface Overview {
  /** For each cell, its first entry and the one with the fewest breaks, or -1. */
  first: Int32Array;
  best: Int32Array;
  /** For each cell, three tones: before its first entry, after that, and after its best. */
  stages: Uint8Array;
}

export function overviewOf({ problem, grid }: Board, replay: Replay): Overview {
  const { first, layer, depth, shades, deepest } = replay;
  const bare = bareTones(problem);
  const best = first.slice();
  replay.cell.forEach((cell, entry) => {
    if (layer[entry] < layer[best[cell]]) best[cell] = entry;
  });

  function toneAfter(entry: number, before: number): number {
    if (entry < 0) return before;
    if (before === Tone.Wall) return Tone.Entered;
    return shades
      ? Tone.Region + shades[layer[entry]]
      : waveTone(depth[entry], deepest, layer[entry]);
  }

  const stages = new Uint8Array(3 * first.length);
  for (let cell = 0; cell < first.length; cell++) {
    const before = bare[grid.cells[cell]];
    stages[3 * cell] = before;
    stages[3 * cell + 1] = toneAfter(first[cell], before);
    stages[3 * cell + 2] = toneAfter(best[cell], before);
  }
  return { first, best, stages };
}

/** The tones of a run of cells, once this many entries have joined the queue. */
export function tonesAt(
  { first, best, stages }: Overview,
  joined: number,
  from: number,
  to: number,
): Uint8Array {
  const tones = new Uint8Array(to - from);
  for (let cell = from; cell < to; cell++) {
    // A difference's sign bit tells whether an entry has joined, with no branch to guess at.
    const stage = ((first[cell] - joined) >>> 31) + ((best[cell] - joined) >>> 31);
    tones[cell - from] = stages[3 * cell + stage];
  }
  return tones;
}
