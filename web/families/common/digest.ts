// What several families' digests share.

import type { Board } from "../../board/board.ts";
import { largestOf, type Solved } from "../../board/solved.ts";
import { solve } from "../../engine/answer.ts";
import type { Grid, KeysSolution, MovesSolution, PathSolution } from "../../engine/types.ts";
import { waveTones } from "./wave.ts";

/** What a digest makes of a solution. */
export type Summary<Of extends Solved = Solved> = Omit<Of, "messages">;

/** Another goal, and perhaps another budget. */
export type RouteInquiry = Pick<Grid, "goal" | "breaks">;

/** The path to a cell that is pointed at. */
export async function pathTo({ problem, grid }: Board, to: RouteInquiry): Promise<Int32Array> {
  const { solution } = await solve(problem.id, { ...grid, ...to });
  return (solution as PathSolution).path;
}

/** A path through layers, such as jumps made or keys held. */
export interface SolvedLayers extends Solved<MovesSolution | KeysSolution> {
  /** What each cell shows: its fewest moves or, on the path, those of the path's last pass. */
  moves: Int32Array;
  farthest: number;
  /** How many cells can be reached. */
  reached: number;
}

export function summariseLayers(
  board: Board,
  solution: SolvedLayers["solution"],
): Summary<SolvedLayers> {
  const moves = solution.distance.slice();
  solution.path.forEach((cell, index) => {
    moves[cell] = index;
  });
  const reached = moves.reduce((count, to) => count + +(to >= 0), 0);
  const farthest = largestOf(moves);
  return { solution, moves, farthest, reached, tones: waveTones(board, moves, farthest) };
}
