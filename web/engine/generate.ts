import { call } from "./call.ts";
import { patterns } from "./generated/patterns.ts";
import type { Grid, ProblemId } from "./types.ts";

export type Pattern = keyof typeof patterns;

/** A grid in the problem's own digits. A seed gives the same grid on every machine. */
export function generate(
  problem: ProblemId,
  pattern: Pattern,
  rows: number,
  cols: number,
  seed: number,
): Promise<Grid> {
  return call("whole", "generate", problem, patterns[pattern], rows, cols, seed >>> 0);
}
