import type { Grid } from "../../engine/types.ts";
import { neighboursOf } from "../../model/board.ts";

/** Reads a route off a table of distances: from a cell down to a 0. Empty if it is out of reach. */
export function descend(grid: Grid, distance: Int32Array, from: number): number[] {
  const route: number[] = [];
  let cell = distance[from] < 0 ? undefined : from;
  while (cell !== undefined) {
    route.push(cell);
    const nearer = distance[cell] - 1;
    cell = neighboursOf(grid, cell).find((next) => nearer >= 0 && distance[next] === nearer);
  }
  return route;
}
