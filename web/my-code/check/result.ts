import type { MistakeId, TieBreaks } from "../../engine/mistakes.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import type { Limitation, Run } from "./runner.ts";

export type Verdict =
  "passed" | "wrong-answer" | "crash" | "time-out" | "endless-output" | "inconclusive";

/** In the order in which they are tried. `previous` is what failed the last time. */
export type Stage = "previous" | "samples" | "edges" | "gallery" | "seeded" | "several" | "largest";

/** One start of the program. */
export interface Trial {
  stage: Stage;
  /** A sample's number, or what C++ calls the grid. */
  name: string;
  /** More than one only where the judge's input holds several, or it shares a process. */
  cases: Grid[];
}

/** A run, judged. */
export interface Attempt {
  verdict: Verdict;
  cases: Grid[];
  /** As the judge would show it. */
  input: string;
  expected: string;
  /** What the program printed, or its function returned. */
  actual: string;
  /** What a function printed, which the judge ignores. */
  printed: string;
  run: Run;
  /** The seconds that it was allowed. */
  limit: number;
  /** After a time-out, what the listing took on the same input in the same runtime. */
  listingSeconds?: number;
}

/** A cause that is no algorithm. */
export type Slip =
  /** The values are right, but not their spacing. */
  | { kind: "spacing" }
  /** The right answer is there, among other text. */
  | { kind: "debug-output" }
  /** Each case is answered rightly alone, but not after the one before. */
  | { kind: "kept-state" }
  /** It reads or writes a file that the judge does not have. */
  | { kind: "local-file"; name: string; line: number }
  | { kind: "python-2"; name: string; line: number };

export interface Failure extends Attempt {
  /** The case to show: the last. */
  grid: Grid;
  /** Where it first failed. If its `cases` are not these, they were shrunk. */
  trial: Trial;
  /** False if shrinking was cut short. */
  minimal: boolean;
  /** Those that also predicted its output on further grids. Usually one or none. */
  mistakes: MistakeId[];
  /** If there is just one: it, and the tie-breaks with which it prints this output, for a link. */
  match?: { mistake: MistakeId } & TieBreaks;
  slip?: Slip;
  /** A tiny grid that fails too, seemingly for another reason. */
  cornerCase?: Attempt;
}

/** Plain data, which can leave a worker. */
export interface CheckResult {
  /** `inconclusive`: nothing failed, but a trial was skipped, or it stopped among the small ones. */
  verdict: Verdict;
  problem: ProblemId;
  seed: number;
  /** How many grids it got right. */
  passed: number;
  slowest?: { trial: Trial; seconds: number };
  skipped: { trial: Trial; limitation: Limitation }[];
  /** The signal aborted, and this is what was known by then. */
  stopped: boolean;
  /** Some run flooded standard error, which judges ignore but which takes time. */
  noisy: boolean;
  failure?: Failure;
}

/**
 * Sent before each run. The first with stage `largest` means that no small grid failed, and `done`
 * and `total` then start again.
 */
export type Progress =
  | { stage: Stage; trial: Trial; done: number; total: number; passed: number }
  | { stage: "shrinking" | "diagnosing"; cases: Grid[] };

/** What `gridwave check --json` prints. `link` opens the failing grid. */
export function toJson(result: CheckResult, link?: string): Record<string, unknown> {
  const { verdict, problem, seed, passed, skipped, failure } = result;
  const reasons = [...new Set(skipped.map(({ limitation }) => limitation.reason))];
  const summary = { verdict, problem, seed, passed, ...(reasons.length > 0 && { reasons }) };
  if (!failure) return summary;
  const { input, expected, actual, run, mistakes, slip, cornerCase } = failure;
  return {
    ...summary,
    input,
    expected,
    actual: verdict === "endless-output" ? run.stdout.slice(0, 4096).trimEnd() : actual,
    link,
    mistakes,
    stderr: run.stderr.slice(-4096),
    ...(slip && { slip: slip.kind }),
    ...(cornerCase && { cornerCase: cornerCase.input }),
  };
}
