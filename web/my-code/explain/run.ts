import type { Grid } from "../../engine/types.ts";
import type { Trace } from "./trace.ts";
import type { Truth } from "./truth.ts";

/** What the program and the solver each did on one grid. */
export interface TracedRun {
  grid: Grid;
  trace: Trace;
  truth: Truth;
  /** Absent if it crashed or was stopped. */
  output?: string;
  expected: string;
  isRight: boolean;
}
