import { callCore } from "./core.ts";
import type { Recording } from "./recording.ts";
import type { Grid, ProblemId } from "./types.ts";

/** The textbook search on this grid, step by step; undefined if it is too large to record. */
export function record(problem: ProblemId, grid: Grid): Promise<Recording | undefined> {
  return callCore("record", problem, grid);
}
