import type { Board } from "../../board/board.ts";
import type { Replay } from "../../board/replay.ts";
import { largestOf, type Solved } from "../../board/solved.ts";
import { Tone } from "../../board/tones.ts";
import type { PathSolution } from "../../engine/types.ts";
import { pathTo, type Summary } from "../common/digest.ts";
import { layeredWave, waveTones, withOverview } from "../common/wave.ts";

export interface SolvedPath extends Solved<PathSolution> {
  /** What each cell shows: the way to it with the fewest breaks, or the path's own if it is on it. */
  moves: Int32Array;
  breaks?: Int16Array;
  farthest: number;
  /** Where there is no path: how many cells the search came to. */
  reached: number;
}

export function summarise(board: Board, solution: PathSolution): Summary<SolvedPath> {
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
  const reached = solution.path.length ? 0 : moves.reduce((count, to) => count + +(to >= 0), 0);
  const farthest = largestOf(moves);
  const tones = waveTones(board, moves, farthest, breaks);
  for (const cell of solution.broken) tones[cell] = Tone.Broken;
  return { solution, moves, breaks, farthest, reached, tones };
}

export const index = (board: Board, replay: Replay): Replay =>
  withOverview(board, replay, layeredWave);

export const inquire = pathTo;
