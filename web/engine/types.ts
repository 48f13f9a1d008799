import type { algorithms } from "./generated/algorithms.ts";
import type { problems } from "./generated/problems.ts";

export type ProblemId = (typeof problems)[number]["id"];

export type Algorithm = (typeof algorithms)[number];

/** `[row, col]`, from 0. */
export type Position = readonly [row: number, col: number];

/** A cell's index is `row * cols + col`. */
export interface Grid {
  rows: number;
  cols: number;
  /** Row by row, in the problem's own digits. `.` is 0 and `#` is 1. */
  cells: Uint8Array;
  /** How many walls a path may break. */
  breaks?: number;
  start?: Position;
  goal?: Position;
  /** For `free`: the search, which is Dijkstra's by default. */
  algorithm?: Algorithm;
  /** For `free`: a step may be diagonal. It costs √2 times as much, and cuts no corner. */
  diagonal?: boolean;
  /** @internal The searches that race `algorithm` on a page. The engine ignores them. */
  rivals?: Algorithm[];
}

interface Answer {
  /** The judge's exact text, with no final newline. */
  output: string;
  rows: number;
  cols: number;
  /** Sentences on anything unusual, such as text that was skipped. */
  notes: string[];
}

export interface PathSolution extends Answer {
  kind: "path";
  /** Cells from start to goal; empty if there is no path. */
  path: Int32Array;
  /** The walls on the path, in order. */
  broken: Int32Array;
  /** For each cell, the fewest moves from the start within the budget; -1 if out of reach. */
  distance: Int32Array;
  /**
   * Only where walls may be broken: for each cell, the fewest breaks that reach it and the fewest
   * moves with that few breaks; -1 if out of reach.
   */
  sparing?: { breaks: Int16Array; distance: Int32Array };
}

export interface RegionsSolution extends Answer {
  kind: "regions";
  /** Each cell's region, numbered from 0 in reading order; -1 for a wall. */
  labels: Int32Array;
  /** Each region's count of cells. */
  sizes: Int32Array;
  /** Only where a wall is opened: for each wall, 1 + its distinct neighbouring regions; else 0. */
  reach?: Int32Array;
  /** Only where cells hold digits: each region's sum of them. */
  sums?: Int32Array;
  /** Only where a column is drilled: for each, the cells in all the regions that it touches. */
  totals?: Int32Array;
}

export interface HouseSolution extends Answer {
  kind: "house";
  /** Every best cell, in reading order. */
  spots: Int32Array;
  /** For each cell, the sum of moves to all buildings; -1 unless it is land that reaches all. */
  totals: Float64Array;
}

export interface SpreadSolution extends Answer {
  kind: "spread";
  /** For each cell, the fewest moves from any source; -1 if out of reach. */
  distance: Int32Array;
  /** The floor that is reached last, and that which never is, in reading order. */
  last: Int32Array;
  missed: Int32Array;
  /**
   * Only where sources must keep apart: three cells for each that has another within two moves.
   * They are itself, the cell of its first move, and the other source.
   */
  close?: Int32Array;
}

export interface EscapeSolution extends Answer {
  kind: "escape";
  /** Cells from the runner to the border; empty if there is no way out. */
  path: Int32Array;
  /** For each cell, the moves in which the fire or a monster comes; -1 for never. */
  fire: Int32Array;
  /** The same for the runner, who must come first and goes no farther than the path is long. */
  distance: Int32Array;
}

interface LayeredSolution extends Answer {
  /** Cells from start to goal; empty if there is no path. */
  path: Int32Array;
  /** For each cell of the path: the jumps made so far, or the keys held, one bit each. */
  layers: Int32Array;
  /** For each cell, the fewest moves in any layer; -1 if out of reach. */
  distance: Int32Array;
}

export interface MovesSolution extends LayeredSolution {
  kind: "moves";
}

export interface KeysSolution extends LayeredSolution {
  kind: "keys";
}

export interface CostsSolution extends Answer {
  kind: "costs";
  /** Cells from start to goal; empty if walls leave no path. */
  path: Int32Array;
  /** For each cell, the least cost of a path to it; -1 if out of reach. */
  cost: Int32Array;
  /** Where turns cost: four for each cell, by a last move up, down, left and right. */
  costByDirection?: Int32Array;
}

export interface GroupingsSolution extends Answer {
  kind: "groupings";
  /** The count of regions at each level of water from 0, or in each of the two colourings. */
  counts: Int32Array;
  /** The index of the first greatest count, and each cell's region there; -1 under water. */
  best: number;
  labels: Int32Array;
  /** Only for colours: each cell's region when red and green are one. */
  merged?: Int32Array;
}

export interface FreeSolution extends Answer {
  kind: "free";
  /** Cells from start to goal; empty if there is no path. */
  path: Int32Array;
  /** For each cell, the cost of the way by which the search took it; -1 if it did not. */
  cost: Float64Array;
  /** How many cells the search took, the goal among them. */
  visited: number;
}

export type Solution =
  | PathSolution
  | RegionsSolution
  | HouseSolution
  | SpreadSolution
  | EscapeSolution
  | MovesSolution
  | CostsSolution
  | KeysSolution
  | GroupingsSolution
  | FreeSolution;

/** @internal A solution as it leaves C++. */
export interface Found {
  output: Uint8Array;
  messages: Message[];
  rows: number;
  cols: number;
  /** The arrays of its kind. */
  fields: object;
}

/** Something that C++ has to say; `web/words/messages` has its sentence in each language. */
export interface Message {
  reason: string;
  facts: string[];
}

export type ErrorCode = "empty" | "shape" | "symbol" | "ambiguous" | "missing" | "limit" | "option";

/** A GridError as plain data, which can leave a worker and be worded in any language. */
export interface ErrorInfo extends Message {
  code: ErrorCode;
  line?: number;
  column?: number;
}
