// Tries trial after trial, until one fails.
import type { Grid } from "../../engine/types.ts";
import { areSmall } from "./attempt.ts";
import type { Examiner } from "./examiner.ts";
import type { Timed } from "./pace.ts";
import type { Attempt, CheckResult, Progress, Stage, Trial } from "./result.ts";
import type { Limitation } from "./runner.ts";
import type { Trials } from "./trials.ts";

/** More standard error than any message needs. */
const noisyLength = 2 ** 16;

/** What the sides of a grid that does not fit are divided by, in turn. Each halves its cells or more. */
const divisors = [2, 3, 5, 8, 12, 20, 32];

/** A program seems stuck on a small grid after so many seconds, and so many times its longest run. */
const [stuckSeconds, stuckFactor] = [0.5, 10];

/** `spares` are the grids that were still to be tried. */
export interface Setback {
  trial: Trial;
  attempt: Attempt;
  spares: Grid[];
}

/** Looks into a run that was cut short, and tells whether that has shown the program to fail. */
type OnStuck = (setback: Setback) => Promise<boolean>;

const isTooLarge = ({ reason }: Limitation): boolean => reason === "stack" || reason === "memory";

/** One program's way through the trials. What it has counted stands if it is stopped. */
export class Tally {
  passed = 0;
  noisy = false;
  readonly skipped: CheckResult["skipped"] = [];
  readonly timed: Timed[] = [];
  failed?: Setback;

  readonly #examiner: Examiner;
  readonly #trials: Trials;
  readonly #onProgress?: (progress: Progress) => void;
  /** Without it, each run gets its whole limit. */
  #onStuck?: OnStuck;

  constructor(examiner: Examiner, trials: Trials, onProgress?: (progress: Progress) => void) {
    this.#examiner = examiner;
    this.#trials = trials;
    this.#onProgress = onProgress;
  }

  /** `previous` are the cases that failed the last time, which go first. */
  async trySmall(previous: Grid[] = [], onStuck?: OnStuck): Promise<void> {
    this.#onStuck = onStuck;
    const again: Trial[] = previous.length
      ? [{ stage: "previous", name: "previous", cases: previous }]
      : [];
    await this.tryAll([...again, ...(await this.#trials.small())]);
  }

  async tryLarge(): Promise<void> {
    for (const phase of ["middle", "largest"] as const) {
      if (!this.failed) await this.tryAll(await this.#trials.large(phase), phase);
    }
  }

  async tryAll(all: Trial[], phase?: Stage): Promise<void> {
    for (const [done, wanted] of all.entries()) {
      if (this.failed) return;
      const { stage } = wanted;
      const counts = { done, total: all.length, passed: this.passed };
      this.#onProgress?.({ stage: phase ?? stage, trial: wanted, ...counts });
      const spares = () => all.slice(done + 1).flatMap(({ cases }) => cases);
      const brief = await this.#tryBriefly(wanted, spares);
      if (this.failed) return;
      const [trial, attempt] = (await this.#tryLargestThatFits(wanted, brief)) ?? [];
      if (!trial || !attempt) continue;
      const { verdict, run, states } = attempt;
      this.noisy ||= run.stderr.length > noisyLength;
      if (verdict !== "passed") {
        this.failed = { trial, attempt, spares: spares() };
      } else if (stage !== "several" && stage !== "previous") {
        // The grids of those stages are counted elsewhere, or are not the judge's.
        this.passed += trial.cases.length;
        this.timed.push({ trial, seconds: run.seconds, states });
      }
    }
  }

  /** Gives the run if it ended soon. A program that only seemed stuck is not hurried again. */
  async #tryBriefly(trial: Trial, spares: () => Grid[]): Promise<Attempt | undefined> {
    const onStuck = this.#onStuck;
    if (!onStuck || !areSmall(trial.cases)) return undefined;
    const seconds = Math.max(stuckSeconds, ...this.timed.map((run) => stuckFactor * run.seconds));
    const attempt = await this.#examiner.tryOnce(trial.cases, seconds);
    if (attempt.run.ending !== "time-out")
      return { ...attempt, limit: this.#examiner.limitFor(trial.cases) };
    this.#onStuck = undefined;
    const setback = { trial, attempt, spares: spares() };
    if (await onStuck(setback)) this.failed = setback;
    return undefined;
  }

  /** A grid that is too large to run here gives way to the largest of its shape that does run. */
  async #tryLargestThatFits(trial: Trial, made?: Attempt): Promise<[Trial, Attempt] | undefined> {
    const whole =
      made ??
      (await (trial.transposed
        ? this.#examiner.examineBeside(trial.cases, trial.transposed)
        : this.#examiner.examine(trial.cases)));
    if (whole.run.ending !== "inconclusive") return [trial, whole];
    const { limitation } = whole.run;
    const skip: CheckResult["skipped"][number] = { trial, limitation };
    this.skipped.push(skip);
    for (const divisor of isTooLarge(limitation) ? divisors : []) {
      const smaller = await this.#trials.smaller(trial, divisor);
      if (!smaller) break;
      const attempt = await this.#examiner.examine(smaller.cases);
      if (attempt.verdict === "inconclusive") continue;
      skip.standIn = smaller;
      return [smaller, attempt];
    }
    return undefined;
  }
}
