import { write } from "../../engine/read.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { accepts } from "./judge.ts";
import type { Run } from "./process.ts";
import type { Program } from "./program.ts";

export type Verdict = "passed" | "wrong-answer" | "crash" | "time-out" | "endless-output";

/** One run of the user's program on one grid. */
export interface Attempt {
  verdict: Verdict;
  grid: Grid;
  input: string;
  run: Run & { answer: string };
  /** The seconds that it was allowed. */
  limit: number;
}

/** Runs the program, with no more than `atMost` seconds if that is less than the usual limit. */
export type Examiner = (grid: Grid, atMost?: number) => Promise<Attempt>;

/** On such a grid, a program that takes long is stuck rather than slow. */
export const isSmall = (grid: Grid): boolean => grid.cells.length <= 1000;

function mishapOf(run: Run, grid: Grid): Verdict | undefined {
  if (run.ending === "flood") return "endless-output";
  if (run.ending === "exit") return run.status === 0 ? undefined : "crash";
  // A slow language prints for ever without reaching the cap in time.
  const printed = run.stdout.length + run.stderr.length;
  return isSmall(grid) && printed > 2 ** 18 ? "endless-output" : "time-out";
}

export function examinerOf(problem: ProblemId, program: Program, timeout?: number): Examiner {
  return async (grid, atMost = Number.POSITIVE_INFINITY) => {
    const limit = Math.min(atMost, timeout ?? program.seconds / (isSmall(grid) ? 3 : 1));
    const input = (await write(problem, grid, "judge")).trimEnd();
    const run = await program.run(grid, input, limit);
    const verdict =
      mishapOf(run, grid) ??
      ((await accepts(problem, grid, run.answer)) ? "passed" : "wrong-answer");
    return { verdict, grid, input, run, limit };
  };
}
