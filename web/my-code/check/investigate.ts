import type { Grid } from "../../engine/types.ts";
import { areSmall, cellsIn } from "./attempt.ts";
import type { Examiner } from "./examiner.ts";
import { type Hints, hintsFor, predicting, slipBetweenCases, soleMatch } from "./hints.ts";
import type { Attempt, Failure, Progress, Trial } from "./result.ts";
import { Shrinker } from "./shrink.ts";
import { slipInCrash, slipInSource } from "./slips.ts";
import { areAlike } from "./symptom.ts";

export interface Circumstances {
  trial: Trial;
  /** The grids that were still to be tried. */
  spares: Grid[];
  startUp?: number;
  source?: string;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Shrinks a failure and looks for its cause. If it is stopped, it gives what it has. */
export async function investigate(
  examiner: Examiner,
  first: Attempt,
  { trial, spares, startUp, source = "", signal, onProgress }: Circumstances,
): Promise<Failure> {
  const { problem } = examiner;
  let hints: Hints = { mistakes: [] };
  const shrinker = new Shrinker(examiner, first, {
    spares,
    startUp,
    onProgress: (cases) => onProgress?.({ stage: "shrinking", cases }),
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
    if (isPlain) hints = await diagnose(first);
    await shrinker.run();
    if (!isPlain) hints = await diagnose(shrinker.failure);
  } catch (error) {
    if (!signal?.aborted) throw error;
  }

  const { failure, cornerCase, minimal } = shrinker;
  const failedAtOnce = trial.stage === "samples" || trial.stage === "previous";
  const slip = slipInCrash(failure) ?? (failedAtOnce ? slipInSource(source) : undefined);
  const isApart = cornerCase && cellsIn(cornerCase.cases) < cellsIn(failure.cases);
  const mistakes = await predicting(problem, hints.mistakes, failure);
  return {
    ...failure,
    grid: failure.cases[failure.cases.length - 1],
    trial,
    minimal,
    mistakes,
    match: await soleMatch(problem, mistakes, failure),
    slip: slip ?? hints.slip,
    cornerCase: isApart && !slip && !hints.slip ? cornerCase : undefined,
  };
}
