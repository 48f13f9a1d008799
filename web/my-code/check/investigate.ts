import type { Grid } from "../../engine/types.ts";
import { slipInCrash, slipInSource } from "../languages/errors.ts";
import { areSmall, cellsIn } from "./attempt.ts";
import type { Examiner } from "./examiner.ts";
import { type Hints, hintsFor, predicting, slipBetweenCases, soleMatch } from "./hints.ts";
import type { Attempt, Failure, Progress, Trial } from "./result.ts";
import { Shrinker } from "./shrink.ts";
import { wholeInput } from "./whole-input.ts";

interface Circumstances {
  trial: Trial;
  /** The grids that were still to be tried. */
  spares: Grid[];
  startUp?: number;
  /** The run was cut short, so the program may yet be right. */
  isSuspect: boolean;
  source?: string;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

const noAnswer = /^(-1|NO|IMPOSSIBLE)$/;
const number = /^(0|[1-9]\d{0,9})$/;

/** Whether a single number is too large or too small. No answer is larger than any. */
function errorIn({ expected, actual }: Attempt): number | undefined {
  const [wanted, given] = [expected, actual.trim()].map((text) =>
    noAnswer.test(text) ? Number.POSITIVE_INFINITY : Number(number.exec(text)?.[0]),
  );
  return Math.sign(given - wanted) || undefined;
}

/** False where two failures look so unlike that they may well have different causes. */
function areAlike(first: Attempt, second: Attempt): boolean {
  if (first.verdict !== second.verdict) return false;
  if (first.run.ending === "crash" && second.run.ending === "crash") {
    const [one, other] = [first.run.crash, second.run.crash];
    // Whichever call or allocation happens to be the last one gets the blame.
    if (one.cause === "recursion" || one.cause === "memory") return one.cause === other.cause;
    return one.cause === other.cause && one.name === other.name && one.line === other.line;
  }
  if (first.verdict !== "wrong-answer") return true;
  const error = errorIn(first);
  if (error !== undefined && error !== errorIn(second)) return false;
  // Programs often fail on a lone cell for a reason that has nothing to do with their search.
  return (
    second.cases.length > 1 || second.cases[0].cells.length > 1 || first.cases[0].cells.length <= 2
  );
}

/**
 * Shrinks a failure and looks for its cause. If it is stopped, it gives what it has. Undefined if a
 * suspect was not shown to fail.
 */
export async function investigate(
  examiner: Examiner,
  first: Attempt,
  { trial, spares, startUp, isSuspect, source = "", signal, onProgress }: Circumstances,
): Promise<Failure | undefined> {
  const { problem } = examiner;
  let hints: Hints = { mistakes: [] };
  const shrinker = new Shrinker(examiner, first, {
    spares,
    startUp,
    isSuspect,
    onProgress: (cases) => onProgress?.({ stage: isSuspect ? "stuck" : "shrinking", cases }),
    // A known mistake tells exactly which failures are its own.
    isSame: async (current, simpler) =>
      hints.mistakes.length > 0
        ? (await predicting(problem, hints.mistakes, simpler)).length > 0
        : areAlike(current, simpler),
  });

  async function diagnose(failure: Attempt): Promise<Hints> {
    onProgress?.({ stage: "diagnosing", cases: failure.cases });
    if (failure.cases.length === 1) return hintsFor(examiner, failure);
    return { mistakes: [], slip: await slipBetweenCases(examiner, failure) };
  }

  try {
    const isPlain = first.cases.length === 1 && areSmall(first.cases);
    if (isPlain && !isSuspect) hints = await diagnose(first);
    await shrinker.run();
    if (!isPlain && shrinker.failure) hints = await diagnose(shrinker.failure);
  } catch (error) {
    if (!signal?.aborted) throw error;
  }

  const { failure, cornerCase, minimal } = shrinker;
  if (!failure) return undefined;
  const failedAtOnce = trial.stage === "samples" || trial.stage === "previous";
  const inCrash = failure.run.ending === "crash" ? slipInCrash(failure.run.crash) : undefined;
  const slip = inCrash ?? (failedAtOnce ? slipInSource(source) : undefined);
  const isApart = cornerCase && cellsIn(cornerCase.cases) < cellsIn(failure.cases);
  const mistakes = await predicting(problem, hints.mistakes, failure);
  const cases = wholeInput(problem, failure.cases);
  return {
    ...failure,
    cases,
    padding: 0,
    grid: cases[failure.wrongCase ?? cases.length - 1],
    trial,
    minimal,
    mistakes,
    match: await soleMatch(problem, mistakes, failure),
    slip: slip ?? hints.slip,
    cornerCase: isApart && !slip && !hints.slip ? cornerCase : undefined,
  };
}
