import { call, moduleOf } from "./call.ts";
import type { Trace } from "./trace.ts";
import type { Grid, ProblemId } from "./types.ts";

/** The textbook search on this grid, step by step; undefined if it is too large to record. */
export function record(problem: ProblemId, grid: Grid): Promise<Trace | undefined> {
  return call(moduleOf(problem), "trace", problem, grid);
}
