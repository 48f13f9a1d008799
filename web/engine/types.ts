import type { problems } from "./generated/problems.ts";

export type ProblemId = (typeof problems)[number]["id"];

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
}

export interface HouseSolution extends Answer {
  kind: "house";
  /** Every best cell, in reading order. */
  spots: Int32Array;
  /** For each cell, the sum of moves to all buildings; -1 unless it is land that reaches all. */
  totals: Float64Array;
}

export type Solution = PathSolution | RegionsSolution | HouseSolution;

/** Something that C++ has to say; `content/remarks` has its sentence in each language. */
export interface Remark {
  reason: string;
  facts: string[];
}

export type ErrorCode = "empty" | "shape" | "symbol" | "ambiguous" | "missing" | "limit" | "option";

/** A GridError as plain data, which can leave a worker and be worded in any language. */
export interface Fault extends Remark {
  code: ErrorCode;
  line?: number;
  column?: number;
}
