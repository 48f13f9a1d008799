// The numbers that the free board shows. The worker uses these too, so they import no words.
import type { Algorithm, Grid } from "../../engine/types.ts";
import { racing } from "../../model/algorithms.ts";
import { type Board, goalOf, positionOf } from "../../model/board.ts";
import type { Frontier } from "../../model/replay.ts";

/** The board with only this search. */
export const alone = ({ problem, grid }: Board, algorithm: Algorithm): Board => ({
  problem,
  grid: { ...grid, ...racing([algorithm]) },
});

export const frontierOf: Record<Algorithm, Frontier> = {
  bfs: "queue",
  dfs: "stack",
  dijkstra: "heap",
  astar: "heap",
  greedy: "heap",
};

/** The √2 of `cpp/grid/moves.hpp`, with which equal sums are exactly equal. */
const diagonalLength = 47_453_133 / 2 ** 25;

/** h: what the way from a cell to the goal would cost over plain, open ground. */
export function estimate(grid: Grid, cell: number): number {
  const [[row, col], [goalRow, goalCol]] = [positionOf(grid, cell), positionOf(grid, goalOf(grid))];
  const [rows, cols] = [Math.abs(goalRow - row), Math.abs(goalCol - col)];
  return rows + cols + (grid.diagonal ? (diagonalLength - 2) * Math.min(rows, cols) : 0);
}

/** To two decimals, which only a diagonal step needs. */
export const rounded = (cost: number): number => Math.round(cost * 100) / 100;
