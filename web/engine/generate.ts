import { callLab } from "./lab.ts";
import type { Grid, ProblemId } from "./types.ts";

/** The numbers are those of C++'s `Pattern`. */
const patterns = { maze: 0, caves: 1, random: 2, town: 3 } as const;

export type Pattern = keyof typeof patterns;

/** A grid in the problem's own digits. A seed gives the same grid on every machine. */
export function generate(
  problem: ProblemId,
  pattern: Pattern,
  rows: number,
  cols: number,
  seed: number,
): Promise<Grid> {
  return callLab("generate", problem, patterns[pattern], rows, cols, seed >>> 0);
}
