import type { Position } from "../engine/types.ts";
import { type Board, building, cellAt, contains, goalOf, startOf, wallDigit } from "./board.ts";

export type Brush = "wall" | "building" | "erase";
export type End = "start" | "goal";

/** The digit for a stroke that begins at `cell`. Beginning on the brush's own digit erases. */
export function strokeDigit({ problem, grid }: Board, brush: Brush, cell: number): number {
  const digit = { wall: wallDigit(problem), building, erase: problem.open }[brush];
  return grid.cells[cell] === digit ? problem.open : digit;
}

/** Each cell shares a side with the last, so a fast stroke leaves no gap, even at a corner. */
function* cellsBetween([row, col]: Position, [toRow, toCol]: Position): Generator<Position> {
  const down = Math.abs(toRow - row);
  const across = Math.abs(toCol - col);
  let [rowsDone, colsDone] = [0, 0];
  yield [row, col];
  while (rowsDone + colsDone < down + across) {
    if ((2 * rowsDone + 1) * across < (2 * colsDone + 1) * down) {
      row += Math.sign(toRow - row);
      rowsDone++;
    } else {
      col += Math.sign(toCol - col);
      colsDone++;
    }
    yield [row, col];
  }
}

/** The board with a line painted on it; the same board if that changes nothing. */
export function paint(board: Board, from: Position, to: Position, digit: number): Board {
  const { problem, grid } = board;
  // Where the text marks the ends with A and B, it has no way to say that one is a wall.
  const kept = problem.hasEnds ? [startOf(grid), goalOf(grid)] : [];
  const changed = [...cellsBetween(from, to)]
    .filter((at) => contains(grid, at))
    .map((at) => cellAt(grid, at))
    .filter((cell) => grid.cells[cell] !== digit && !kept.includes(cell));
  if (changed.length === 0) return board;
  const cells = grid.cells.slice();
  for (const cell of changed) cells[cell] = digit;
  return { problem, grid: { ...grid, cells } };
}

/** The board with its start or goal moved; the same board if it cannot go there. */
export function moveEnd(board: Board, end: End, to: Position): Board {
  const { problem, grid } = board;
  const cell = cellAt(grid, to);
  if (problem.kind !== "path" || !contains(grid, to)) return board;
  if (cell === startOf(grid) || cell === goalOf(grid)) return board;
  if (problem.hasEnds && grid.cells[cell] !== problem.open) return board;
  return { problem, grid: { ...grid, [end]: to } };
}
