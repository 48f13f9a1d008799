// The boards on which a counterexample is drawn.

import { racersOf } from "../board/algorithms.ts";
import { type Board, goalOf, startOf } from "../board/board.ts";
import { asTheJudgeAsks, resize } from "../board/edit.ts";
import { floorDigit, wallDigit } from "../board/tiles.ts";
import { searches } from "../engine/generated/searches.ts";
import type { Grid } from "../engine/types.ts";

/** A smaller board could give away the shape of the answer. */
const leastSide = 5;
const mostSide = 13;

/** An empty board, of about this one's size. Even where its ends were could be the answer. */
export function blankFor({ problem, grid }: Board): Board {
  const nothing = { ...grid, rows: 0, cols: 0, start: undefined, goal: undefined };
  const [rows, cols] = [grid.rows, grid.cols].map((side) =>
    Math.max(leastSide, Math.min(mostSide, side)),
  );
  const blank = resize({ problem, grid: nothing }, rows, cols);
  return problem.hasJudge ? asTheJudgeAsks(blank) : blank;
}

/** An empty board, and then ones with less and less room, for a mistake that an empty one exposes. */
export function boardsToStartFrom(board: Board): Board[] {
  const { problem, grid } = blankFor(board);
  const [floor, wall] = [floorDigit(problem), wallDigit(problem)];
  const ends = problem.takesEnds ? [startOf(grid), goalOf(grid)] : [];
  const walledBut = (isKept: (cell: number) => boolean): Board => {
    const cells = grid.cells.map((digit, cell) => (digit !== floor || isKept(cell) ? digit : wall));
    return { problem, grid: { ...grid, cells } };
  };
  const isOnRim = (cell: number): boolean => cell < grid.cols || (cell + 1) % grid.cols === 0;
  return [
    { problem, grid },
    walledBut((cell) => isOnRim(cell) || ends.includes(cell)),
    ...(problem.square ? [] : [resize({ problem, grid }, 1, grid.cols)]),
    walledBut((cell) => ends.includes(cell)),
  ];
}

/** Whether the board has an algorithm that does not promise the cheapest path. */
export const missesCheapest = ({ problem, grid }: Board): boolean =>
  problem.takesAlgorithm && !searches[racersOf(grid)[0]].optimal;

/** Dear ground on the straight way, which all three of those take, and a plain way round it. */
export function trapFor({ grid }: Board): Grid {
  const cells = Uint8Array.from(["11111", "19991", "11111"].join(""), Number);
  return { ...grid, rows: 3, cols: 5, cells, start: [1, 0], goal: [1, 4] };
}
