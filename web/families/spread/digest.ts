import type { Board } from "../../board/board.ts";
import type { Replay } from "../../board/replay.ts";
import type { Solved } from "../../board/solved.ts";
import { Tone } from "../../board/tones.ts";
import type { SpreadSolution } from "../../engine/types.ts";
import type { Summary } from "../common/digest.ts";
import { descend, plainWave, waveTones, withOverview } from "../common/wave.ts";

export interface SolvedSpread extends Solved<SpreadSolution> {
  sources: number;
  /** The distance of the cells that are reached last, and the way to the first of them. */
  farthest: number;
  longest: number[];
}

export function summarise(board: Board, solution: SpreadSolution): Summary<SolvedSpread> {
  const { distance, last, missed } = solution;
  const farthest = last.length > 0 ? distance[last[0]] : 0;
  const tones = waveTones(board, distance, farthest);
  for (let at = 0; at < missed.length; at++) tones[missed[at]] = Tone.Dropped;
  let sources = 0;
  for (let cell = 0; cell < distance.length; cell++) sources += +(distance[cell] === 0);
  // Where a cell is missed, the way to the last one decides nothing.
  const longest = farthest > 0 && missed.length === 0 ? descend(board.grid, distance, last[0]) : [];
  return { solution, sources, farthest, longest, tones };
}

export const index = (board: Board, replay: Replay): Replay =>
  withOverview(board, replay, plainWave);
