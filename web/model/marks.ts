import type { Grid, Position } from "../engine/types.ts";
import { cellAt, contains, positionOf } from "./board.ts";

/** The positions in a text such as "1,1 0,4". */
export const positionsIn = (marks = ""): Position[] =>
  Array.from(marks.matchAll(/(\d+)\s*,\s*(\d+)/g), ([, row, col]) => [Number(row), Number(col)]);

export const markedCells = (grid: Grid, marks?: string): number[] =>
  positionsIn(marks)
    .filter((at) => contains(grid, at))
    .map((at) => cellAt(grid, at));

/** Rings a cell, or takes its ring away. */
export function toggleMark(
  grid: Grid,
  marks: string | undefined,
  cell: number,
): string | undefined {
  const cells = new Set(markedCells(grid, marks));
  if (!cells.delete(cell)) cells.add(cell);
  return Array.from(cells, (each) => positionOf(grid, each)).join(" ") || undefined;
}
