import type { Board } from "../../model/board.ts";
import {
  currentCell,
  currentEntry,
  type Moment,
  waitingAt,
  walkedBack,
} from "../../model/moment.ts";
import { isSource, Tone } from "../../model/tones.ts";
import { bareScene, just, type Scene } from "../../render/scene.ts";
import { farTones } from "./overview.ts";
import type { EntryTone } from "./wave.ts";

export interface WaveLook {
  toneOf: EntryTone;
  /** What a cell shows for a cost. */
  labelOf(cost: number): string;
}

/** A path too long to follow by eye is not worth a look-up for every cell. */
const longestFollowed = 2000;

/** With `only`, that layer alone; without it, every layer together. */
export function waveScene(board: Board, moment: Moment, look: WaveLook, only?: number): Scene {
  const { replay, step } = moment;
  const { first, next, layer, cost } = replay;
  const joined = replay.joined[step];
  const inLayer = (entry: number): boolean => only === undefined || layer[entry] === only;
  const cellOf = (entry: number): number => replay.cell[entry];
  const walked = walkedBack(moment).filter(inLayer);
  const onPath = new Map(walked.slice(0, longestFollowed).map((entry) => [cellOf(entry), entry]));
  const current = currentEntry(moment);
  const here = current >= 0 && inLayer(current) ? currentCell(moment) : -1;

  /** The step's own visit to the cell, the path's, or else the cheapest in the lowest layer. */
  function shownVisit(cell: number): number {
    if (cell === here) return current;
    let shown = -1;
    let visits = 0;
    for (let entry = first[cell]; entry >= 0 && entry < joined; entry = next[entry]) {
      visits++;
      if (!inLayer(entry)) continue;
      if (shown < 0 || (layer[entry] - layer[shown] || cost[entry] - cost[shown]) < 0)
        shown = entry;
    }
    return visits > 1 && onPath.size > 0 ? (onPath.get(cell) ?? shown) : shown;
  }

  const bare = bareScene(board);
  return {
    ...bare,
    tone(cell) {
      const [entry, before] = [shownVisit(cell), bare.tone(cell)];
      if (entry < 0) return before;
      if (before === Tone.Open) return look.toneOf(replay, entry);
      return before === Tone.Wall && onPath.has(cell) ? Tone.Broken : before;
    },
    inset(cell) {
      const entry = bare.tone(cell) === Tone.Wall && !onPath.has(cell) ? shownVisit(cell) : -1;
      return entry < 0 ? -1 : look.toneOf(replay, entry);
    },
    tones: only === undefined ? farTones(moment) : undefined,
    label(cell) {
      const entry = shownVisit(cell);
      return entry < 0 || isSource(bare.tone(cell)) ? "" : look.labelOf(cost[entry]);
    },
    labelLength: look.labelOf(replay.deepest).length,
    path: walked.map(cellOf),
    marks: {
      ...bare.marks,
      queued: waitingAt(moment).filter(inLayer).map(cellOf),
      current: just(here),
    },
  };
}
