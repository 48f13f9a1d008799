import type { Problem } from "../engine/problems.ts";
import type { Grid, Position } from "../engine/types.ts";

/** What the user edits. It is never changed in place, so undo keeps the old one. */
export interface Board {
  problem: Problem;
  grid: Grid;
}

/** The digits of the house problem. */
export const building = 1;
export const obstacle = 2;

export const wallDigit = (problem: Problem): number =>
  problem.kind === "house" ? obstacle : 1 - problem.open;

export const cellAt = (grid: Grid, [row, col]: Position): number => row * grid.cols + col;

export const positionOf = (grid: Grid, cell: number): Position => [
  Math.floor(cell / grid.cols),
  cell % grid.cols,
];

export const contains = (grid: Grid, [row, col]: Position): boolean =>
  row >= 0 && row < grid.rows && col >= 0 && col < grid.cols;

export const startOf = (grid: Grid): number => cellAt(grid, grid.start ?? [0, 0]);

export const goalOf = (grid: Grid): number =>
  grid.goal ? cellAt(grid, grid.goal) : grid.cells.length - 1;

export const budgetOf = ({ problem, grid }: Board): number => grid.breaks ?? problem.breaks;

export const opensAWall = ({ output }: Problem): boolean =>
  output === "wallDigits" || output === "largestJoined";

export const sameSize = (one: Grid, other: Grid): boolean =>
  one.rows === other.rows && one.cols === other.cols;

/** Up, down, left, right, as in the searches. */
export function neighboursOf(grid: Grid, cell: number): number[] {
  const [row, col] = positionOf(grid, cell);
  const around: Position[] = [
    [row - 1, col],
    [row + 1, col],
    [row, col - 1],
    [row, col + 1],
  ];
  return around.filter((at) => contains(grid, at)).map((at) => cellAt(grid, at));
}

/** A, B, … Z, AA, AB, as in a spreadsheet. */
export function regionName(label: number): string {
  const letter = String.fromCharCode(65 + (label % 26));
  return label < 26 ? letter : regionName(Math.floor(label / 26) - 1) + letter;
}

/** Path problems come under two tabs, because breaking walls is a lesson of its own. */
export type Topic = "path" | "breaks" | "regions" | "house";

export const topicOf = (problem: Problem): Topic =>
  problem.breaks > 0 || problem.hasBudget ? "breaks" : problem.kind;
