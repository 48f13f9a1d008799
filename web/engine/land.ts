import { call } from "./call.ts";
import type { Grid } from "./types.ts";

/** How one cell of a house grid comes by its total. From anything but land, nothing is reached. */
export interface Land {
  /** Every building's cell, in reading order. */
  buildings: Int32Array;
  /** The moves to each building; -1 if it is out of reach. */
  moves: Int32Array;
  /** The cells from the land to a building, for the nearest buildings, nearest first. */
  routes: Int32Array[];
}

/** More routes than this would hide the board. */
const mostRoutes = 64;

export function inspectLand(grid: Grid, cell: number): Promise<Land> {
  return call("house", "inspectLand", grid, cell, mostRoutes);
}
