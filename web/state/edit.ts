import type { Problem } from "../engine/problems.ts";
import type { Grid, Position } from "../engine/types.ts";
import { type Board, budgetOf, contains, goalOf, positionOf, startOf, wallDigit } from "./board.ts";

/** Where the text marks the ends with A and B, both are given, and neither is a wall. */
function withEnds(problem: Problem, grid: Grid): Board {
  if (problem.hasEnds) {
    const [start, goal] = [startOf(grid), goalOf(grid)];
    grid.cells[start] = grid.cells[goal] = problem.open;
    grid = { ...grid, start: positionOf(grid, start), goal: positionOf(grid, goal) };
  }
  return { problem, grid };
}

/** Keeps the top left of the picture. New cells are open; an end that is cut off goes to its corner. */
export function resize({ problem, grid }: Board, rows: number, cols: number): Board {
  const cells = new Uint8Array(rows * cols).fill(problem.open);
  for (let row = 0; row < Math.min(rows, grid.rows); row++) {
    const from = row * grid.cols;
    cells.set(grid.cells.subarray(from, from + Math.min(cols, grid.cols)), row * cols);
  }
  const resized = { ...grid, rows, cols, cells };
  const kept = (end?: Position): Position | undefined =>
    end && contains(resized, end) ? end : undefined;
  return withEnds(problem, { ...resized, start: kept(grid.start), goal: kept(grid.goal) });
}

export function clear({ problem, grid }: Board): Board {
  return {
    problem,
    grid: { ...grid, cells: new Uint8Array(grid.cells.length).fill(problem.open) },
  };
}

function recode(cells: Uint8Array, digits: number[]): Uint8Array {
  const recoded = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) recoded[cell] = digits[cells[cell]];
  return recoded;
}

export function swapDigits({ problem, grid }: Board): Board {
  return withEnds(problem, { ...grid, cells: recode(grid.cells, [1, 0, 2]) });
}

/** The same picture in another problem's digits: open stays open, and all else is a wall. */
export function convert(board: Board, problem: Problem): Board {
  const { rows, cols, cells, start, goal } = board.grid;
  const digits = [0, 1, 2].map((digit) =>
    digit === board.problem.open ? problem.open : wallDigit(problem),
  );
  return withEnds(problem, {
    rows,
    cols,
    cells: recode(cells, digits),
    ...(problem.kind === "path" && { start, goal }),
    ...(problem.hasBudget && { breaks: Math.max(1, budgetOf(board)) }),
  });
}

/** Whether an option makes this a question that the judge would not ask. */
export function departsFromJudge({ problem, grid }: Board): boolean {
  const movedEnds = startOf(grid) !== 0 || goalOf(grid) !== grid.cells.length - 1;
  const ownBudget = budgetOf({ problem, grid }) !== problem.breaks;
  return (movedEnds && !problem.hasEnds) || (ownBudget && !problem.hasBudget);
}

export function asTheJudgeAsks({ problem, grid }: Board): Board {
  const { rows, cols, cells, start, goal, breaks } = grid;
  const given = { ...(problem.hasEnds && { start, goal }), ...(problem.hasBudget && { breaks }) };
  return { problem, grid: { rows, cols, cells, ...given } };
}
