import type { Position } from "../engine/types.ts";
import { type Board, cellAt, contains, goalOf, hasLetteredEnds, roleAt, startOf } from "./board.ts";
import { floorDigit, isBlank } from "./tiles.ts";

export type End = "start" | "goal";

/**
 * The digit for a stroke that begins at `cell`. Beginning on a unique tile carries it, and on the
 * brush's own digit erases.
 */
export function strokeDigit({ problem, grid }: Board, brush: number, cell: number): number {
  const held = grid.cells[cell];
  if (problem.tiles[held].unique) return held;
  return held === brush ? floorDigit(problem) : brush;
}

/** It goes only onto floor, so that carrying it across the board wipes nothing out. */
function moveTile(board: Board, digit: number, to: Position): Board {
  const { problem, grid } = board;
  const floor = floorDigit(problem);
  if (!contains(grid, to) || grid.cells[cellAt(grid, to)] !== floor) return board;
  const cells = grid.cells.map((held) => (held === digit ? floor : held));
  cells[cellAt(grid, to)] = digit;
  return { problem, grid: { ...grid, cells } };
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
  if (problem.tiles[digit].unique) return moveTile(board, digit, to);
  const kept = hasLetteredEnds(problem) ? [startOf(grid), goalOf(grid)] : [];
  const changed = [...cellsBetween(from, to)]
    .filter((at) => contains(grid, at))
    .map((at) => cellAt(grid, at))
    .filter((cell) => grid.cells[cell] !== digit && !kept.includes(cell))
    .filter((cell) => !problem.tiles[grid.cells[cell]].unique);
  if (changed.length === 0) return board;
  const cells = grid.cells.slice();
  for (const cell of changed) cells[cell] = digit;
  return { problem, grid: { ...grid, cells } };
}

/** The board with its start or goal moved; the same board if it cannot go there. */
export function moveEnd(board: Board, end: End, to: Position): Board {
  const { problem, grid } = board;
  const cell = cellAt(grid, to);
  if (!problem.takesEnds || !contains(grid, to)) return board;
  // Ends that the judge gives as positions, on a board with no rows to mark, may coincide.
  const taken = isBlank(problem) ? [] : [startOf(grid), goalOf(grid)];
  if (taken.includes(cell) || cell === { start: startOf, goal: goalOf }[end](grid)) return board;
  if (hasLetteredEnds(problem) && roleAt(board, cell) !== "floor") return board;
  return { problem, grid: { ...grid, [end]: to } };
}
