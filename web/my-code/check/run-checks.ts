import type { Grid, ProblemId } from "../../engine/types.ts";
import { examinerOf, type Timing } from "./examiner.ts";
import { investigate } from "./investigate.ts";
import { paceOf } from "./pace.ts";
import type { CheckResult, Failure, Pace, Progress } from "./result.ts";
import type { Runner } from "./runner.ts";
import { type Setback, Tally } from "./tally.ts";
import { defaultChoice, type TrialChoice, trialsOf } from "./trials.ts";

export interface CheckOptions extends Timing, Partial<TrialChoice> {
  /** The program's text, in which some slips show. */
  source?: string;
  /** The cases that failed the last time, to be tried first. */
  previous?: Grid[];
  onProgress?(progress: Progress): void;
}

/** Tries trial after trial, and investigates the first that fails. Aborted, it gives what it has. */
export async function runChecks(
  problem: ProblemId,
  runner: Runner,
  options: CheckOptions = {},
): Promise<CheckResult> {
  const { seed = defaultChoice.seed, runs = defaultChoice.runs, signal, onProgress } = options;
  const examiner = examinerOf(problem, runner, options);
  const trials = trialsOf(problem, runner, { seed, runs, skipsHeavy: options.skipsHeavy });
  const tally = new Tally(examiner, trials, onProgress);
  let failure: Failure | undefined;
  let pace: Pace | undefined;
  let [triedSmall, triedAll] = [false, false];

  async function lookInto({ attempt, ...setback }: Setback, isSuspect: boolean): Promise<boolean> {
    const circumstances = { ...options, ...setback, isSuspect, startUp: tally.timed[0]?.seconds };
    failure = await investigate(examiner, attempt, circumstances);
    return failure !== undefined;
  }

  try {
    await tally.trySmall(options.previous, (setback) => lookInto(setback, true));
    triedSmall = true;
    await tally.tryLarge();
    const { failed, timed, passed } = tally;
    triedAll = !failed;
    if (failed && !failure) await lookInto(failed, false);
    if (!failed && timed.length > 0) {
      onProgress?.({ stage: "timing", passed });
      pace = await paceOf(examiner, trials, timed);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  const { passed, skipped, noisy } = tally;
  const isClean = triedSmall && skipped.length === 0;
  const verdict = failure?.verdict ?? (isClean ? "passed" : "inconclusive");
  const stopped = !triedAll && (signal?.aborted ?? false);
  return { verdict, problem, seed, passed, pace, skipped, stopped, noisy, failure };
}
