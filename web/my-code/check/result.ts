import type { MistakeId, TieBreaks } from "../../engine/mistakes.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import type { Limitation, Run } from "./runner.ts";

export type Verdict =
  "passed" | "wrong-answer" | "crash" | "time-out" | "endless-output" | "inconclusive";

/** In the order in which they are tried. `previous` is what failed the last time. */
export type Stage =
  | "previous"
  | "samples"
  | "edges"
  | "gallery"
  | "seeded"
  | "rules"
  | "several"
  | "middle"
  | "largest";

/** One start of the program. */
export interface Trial {
  stage: Stage;
  /** A sample's number, or what C++ calls the grid. */
  name: string;
  /** More than one only where the judge's input holds several, or it shares a process. */
  cases: Grid[];
  /** Its one grid with rows and columns swapped, if the time on that is to set the limit. */
  transposed?: Grid;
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
  /** Where the judge always gives as many cases: the empty grids that went before these. */
  padding: number;
  /** There too, the first of the whole input that has a wrong answer, from 0. */
  wrongCase?: number;
  run: Run;
  /** The seconds that it was allowed. */
  limit: number;
  /** The most that a right search has on these cases. */
  states: number;
  /** After a time-out, what the listing took on the same input in the same runtime. */
  listingSeconds?: number;
  /** Or what the program itself took on the trial's `transposed` grid. */
  transposedSeconds?: number;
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
  | { kind: "python-2"; name: string; line: number }
  /** These came with the paste, from Markdown or from a blog's margin. */
  | { kind: "fence"; line: number }
  | { kind: "line-numbers"; line: number }
  /** The function that the judge calls, or its class, is `missing`. `near` is spelt nearly so. */
  | { kind: "function-name"; name: string; inClass: boolean; missing: string; near?: string };

export interface Failure extends Attempt {
  /** The case to show: the wrong one if that is known, or else the last. */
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

/** The slowest run of a program that passed, and what it was compared with. */
export interface Pace {
  trial: Trial;
  seconds: number;
  /** A judge might not wait for it. */
  slow: boolean;
  listingSeconds?: number;
  /** Where there is no listing: its own run on a smaller grid of the same shape. */
  smaller?: { grid: Grid; seconds: number };
}

/** Plain data, which can leave a worker. */
export interface CheckResult {
  /** `inconclusive`: nothing failed, but a trial was skipped, or it stopped among the small ones. */
  verdict: Verdict;
  problem: ProblemId;
  seed: number;
  /** How many grids it got right. */
  passed: number;
  pace?: Pace;
  /** `standIn` is the largest grid of the same shape that could be run. */
  skipped: { trial: Trial; limitation: Limitation; standIn?: Trial }[];
  /** The signal aborted before the last trial, and this is what was known by then. */
  stopped: boolean;
  /** Some run flooded standard error, which judges ignore but which takes time. */
  noisy: boolean;
  failure?: Failure;
}

/**
 * Sent before each run. Stage `middle` means that no small grid failed. `done` and `total` start
 * again there, and at `largest`. At `stuck` a run was long, but nothing has failed yet.
 */
export type Progress =
  | { stage: Stage; trial: Trial; done: number; total: number; passed: number }
  | { stage: "timing"; passed: number }
  | { stage: "stuck" | "shrinking" | "diagnosing"; cases: Grid[] };

/** What `gridwave check --json` prints. `link` opens the failing grid. */
export function toJson(result: CheckResult, link?: string): Record<string, unknown> {
  const { verdict, problem, seed, passed, pace, skipped, stopped, failure } = result;
  const reasons = [...new Set(skipped.map(({ limitation }) => limitation.reason))];
  const summary = { verdict, problem, seed, passed, ...(reasons.length > 0 && { reasons }) };
  if (!failure)
    return { ...summary, ...(pace?.slow && { slow: true }), ...(stopped && { stopped }) };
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
