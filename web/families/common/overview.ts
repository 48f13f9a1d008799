import type { Board } from "../../model/board.ts";
import type { Moment } from "../../model/moment.ts";
import type { Replay } from "../../model/replay.ts";
import { bareTones, Tone } from "../../model/tones.ts";
import type { Scene } from "../../render/scene.ts";
import type { EntryTone } from "./wave.ts";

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

export interface Overviewed extends Replay {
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
