import { samples } from "../../engine/generated/samples.ts";
import { generatedTrials } from "../../engine/judge.ts";
import { problemOf } from "../../engine/problems.ts";
import { read } from "../../engine/read.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { signatureOf } from "../languages/driver.ts";
import { examinerOf, type Timing } from "./attempt.ts";
import { investigate } from "./investigate.ts";
import type { CheckResult, Progress, Trial } from "./result.ts";
import type { Runner } from "./runner.ts";

interface TrialChoice {
  seed: number;
  /** How many small grids to generate. */
  runs: number;
}

export const defaultChoice: TrialChoice = { seed: 1, runs: 150 };

export interface CheckOptions extends Timing, Partial<TrialChoice> {
  /** The program's text, in which some slips show. */
  source?: string;
  /** The cases that failed the last time, to be tried first. */
  previous?: Grid[];
  onProgress?(progress: Progress): void;
}

const casesTogether = 12;

async function sampleTrials(problem: ProblemId): Promise<Trial[]> {
  const own = samples.filter((sample) => sample.problem === problem);
  return Promise.all(
    own.map(async ({ input }, index) => {
      const { cases } = await read(problem, input);
      return { stage: "samples", name: String(index + 1), cases };
    }),
  );
}

/** Grids that have been tried alone, now in company, to show what one leaves for the next. */
function together(grids: Grid[]): Trial[] {
  // Every so-manyth grid, so that large and small ones follow each other.
  const count = Math.ceil(grids.length / casesTogether);
  return Array.from({ length: count }, (_, group) => ({
    stage: "several",
    name: "several",
    cases: grids.filter((_, at) => at % count === group),
  }));
}

/** Every trial before the largest sizes, in order. */
async function smallTrials(
  problem: ProblemId,
  runner: Runner,
  choice: TrialChoice,
): Promise<Trial[]> {
  const alone = [
    ...(await sampleTrials(problem)),
    ...(await generatedTrials(problem, ["edges", "gallery", "seeded"], choice)),
  ];
  const sharesProcess = signatureOf(problem)?.inClass && !runner.driverless;
  if (!sharesProcess && !problemOf(problem).hasCases) return alone;
  return [...alone, ...together(alone.flatMap(({ cases }) => cases))];
}

/** More standard error than any message needs. */
const noisyLength = 2 ** 16;

/** Tries trial after trial, and investigates the first that fails. Aborted, it gives what it has. */
export async function runChecks(
  problem: ProblemId,
  runner: Runner,
  options: CheckOptions = {},
): Promise<CheckResult> {
  const { seed = defaultChoice.seed, runs = defaultChoice.runs, previous, signal } = options;
  const examiner = examinerOf(problem, runner, options);
  const result: CheckResult = {
    verdict: "inconclusive",
    problem,
    seed,
    passed: 0,
    skipped: [],
    stopped: false,
    noisy: false,
  };
  let startUp: number | undefined;

  async function tryAll(trials: Trial[]): Promise<void> {
    for (const [done, trial] of trials.entries()) {
      const { stage, cases } = trial;
      options.onProgress?.({ stage, trial, done, total: trials.length, passed: result.passed });
      const attempt = await examiner.examine(cases);
      const { run } = attempt;
      result.noisy ||= run.stderr.length > noisyLength;
      if (run.ending === "inconclusive") {
        result.skipped.push({ trial, limitation: run.limitation });
      } else if (attempt.verdict === "passed") {
        // The grids of these stages are counted elsewhere, or are not the judge's.
        if (stage !== "several" && stage !== "previous") result.passed += cases.length;
        startUp ??= run.seconds;
        if (run.seconds >= (result.slowest?.seconds ?? 0)) {
          result.slowest = { trial, seconds: run.seconds };
        }
      } else {
        const spares = trials.slice(done + 1).flatMap((later) => later.cases);
        const circumstances = { ...options, trial, spares, startUp };
        result.failure = await investigate(examiner, attempt, circumstances);
        return;
      }
    }
  }

  let triedSmall = false;
  try {
    const again: Trial[] = previous?.length
      ? [{ stage: "previous", name: "previous", cases: previous }]
      : [];
    await tryAll([...again, ...(await smallTrials(problem, runner, { seed, runs }))]);
    triedSmall = true;
    if (!result.failure) await tryAll(await generatedTrials(problem, ["largest"], { seed, runs }));
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  const isClean = triedSmall && result.skipped.length === 0;
  const verdict = result.failure?.verdict ?? (isClean ? "passed" : "inconclusive");
  return { ...result, verdict, stopped: signal?.aborted ?? false };
}
