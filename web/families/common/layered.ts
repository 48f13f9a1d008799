// The worker's half of a path through layers, such as jumps made or keys held.
import type { KeysSolution, MovesSolution } from "../../engine/types.ts";
import type { Board } from "../../model/board.ts";
import { largestOf, type Solved } from "../../model/solved.ts";
import { waveTones } from "./wave.ts";

export interface SolvedLayers extends Solved<MovesSolution | KeysSolution> {
  /** What each cell shows: its fewest moves or, on the path, those of the path's last pass. */
  moves: Int32Array;
  farthest: number;
  /** How many cells can be reached. */
  reached: number;
}

export async function summarise(
  board: Board,
  solution: SolvedLayers["solution"],
): Promise<Omit<SolvedLayers, "messages">> {
  const moves = solution.distance.slice();
  solution.path.forEach((cell, index) => {
    moves[cell] = index;
  });
  const reached = moves.reduce((count, to) => count + +(to >= 0), 0);
  const farthest = largestOf(moves);
  return { solution, moves, farthest, reached, tones: waveTones(board, moves, farthest) };
}
