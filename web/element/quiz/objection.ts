import type { View } from "../../families/common/view.ts";
import { type Board, goalOf, roleAt, startOf } from "../../model/board.ts";
import { asTheJudgeAsks, departsFromJudge } from "../../model/edit.ts";
import { digitWith, floorDigit } from "../../model/tiles.ts";
import type { QuizWords } from "../../words/quiz/index.ts";
import type { Extras } from "../extras.ts";

type Objection = (words: QuizWords, view?: View) => string;

/** Why the judge would never give a grid, if it would not. */
export async function objectionTo(
  board: Board,
  { thread }: Extras,
): Promise<Objection | undefined> {
  const { problem, grid } = asTheJudgeAsks(board);
  if (!problem.hasJudge) return undefined;
  if (departsFromJudge(board)) return (words) => words.departs;
  const allows = (cells: Uint8Array): Promise<boolean> =>
    thread.call("isAllowed", [problem.id, { ...grid, cells }]);
  if (await allows(grid.cells)) return undefined;

  const ends = problem.takesEnds ? [startOf(grid), goalOf(grid)] : [];
  if (ends.some((cell) => roleAt(board, cell) === "wall")) return (words) => words.endOnWall;
  // The constraints are the C++'s, so a cause is named only once mending it has been seen to help.
  const floor = floorDigit(problem);
  const spare = grid.cells.indexOf(floor);
  for (const [digit, { token }] of problem.tiles.entries()) {
    if (spare < 0 || grid.cells.includes(digit)) continue;
    if (await allows(grid.cells.map((held, cell) => (cell === spare ? digit : held)))) {
      return (words, view) => words.lacks(view?.brush(digit) ?? token);
    }
  }
  const wall = digitWith(problem, "wall");
  if (await allows(grid.cells.map((digit) => (digit === wall ? floor : digit)))) {
    return (words) =>
      ends.length > 0 ? words.needsPath : words.tooMany(problem.tiles[wall].token);
  }
  return (words) => words.notAllowed;
}
