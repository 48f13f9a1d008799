// The functions that `cpp/wasm` binds, folder by folder. Text crosses as UTF-8 bytes.
import type { Land } from "./land.ts";
import type { Comparison, Diagnosis, MistakeId } from "./mistakes.ts";
import type { GridOptions } from "./read.ts";
import type { Trace } from "./trace.ts";
import type { Grid, Message, ProblemId } from "./types.ts";

/** A solution, which also has the arrays of its kind. */
export interface Found {
  output: Uint8Array;
  messages: Message[];
}

export interface Input {
  cases: Grid[];
  messages: Message[];
  /** The text that follows it. */
  after: Uint8Array;
}

/** In every module. */
interface Solving {
  solve(problem: ProblemId, grid: Grid): Found;
  trace(problem: ProblemId, grid: Grid): Trace | undefined;
  writeOutput(problem: ProblemId, answers: string[]): Uint8Array;
  /** Reads only a link's bare rows, and of anything else says `noGrid`. */
  readLink(problem: ProblemId, text: Uint8Array, given: GridOptions): Input;
}

interface House {
  /** The solution if it takes one slice; otherwise the count of slices. */
  beginHouse(problem: ProblemId, grid: Grid): Found | number;
  sumHouse(grid: Grid, slice: number, slices: number): Float64Array;
  finishHouse(problem: ProblemId, grid: Grid, totals: Float64Array): Found;
  inspectLand(grid: Grid, cell: number, mostRoutes: number): Land;
}

interface Reading {
  read(problem: ProblemId, text: Uint8Array, given: GridOptions): Input;
  readAll(problem: ProblemId, text: Uint8Array, given: GridOptions): Input[];
  /** Each cell of the grid is an index into `values`, which are JSON. */
  readValues(problem: ProblemId, grid: Grid, values: string[]): Grid;
  problemsThatFit(text: Uint8Array): ProblemId[];
  write(problem: ProblemId, cases: readonly Grid[], notation: number): Uint8Array;
}

interface Extras {
  generate(problem: ProblemId, pattern: number, rows: number, cols: number, seed: number): Grid;

  galleryGrid(problem: ProblemId, mistake: MistakeId): Grid;
  compare(
    problem: ProblemId,
    mistake: MistakeId,
    grid: Grid,
    order: string,
    parents: boolean,
  ): Comparison;
  diagnose(problem: ProblemId, grid: Grid, output: string): Diagnosis;

  trials(
    problem: ProblemId,
    stage: string,
    seed: number,
    runs: number,
  ): { name: string; grid: Grid }[];
  isAllowed(problem: ProblemId, grid: Grid): boolean;
  accepts(problem: ProblemId, grid: Grid, output: string): boolean;
  simpler(problem: ProblemId, grid: Grid, from: number): { grid: Grid; step: number } | undefined;
  exposes(problem: ProblemId, mistake: MistakeId, grid: Grid): boolean;
  predicts(problem: ProblemId, mistake: MistakeId, grid: Grid, output: string): boolean;
}

export type Bindings = Solving & House & Reading & Extras;
