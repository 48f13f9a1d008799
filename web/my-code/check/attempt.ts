import { outputOf } from "../../engine/answer.ts";
import { accepts, inputOf } from "../../engine/judge.ts";
import { problemOf } from "../../engine/problems.ts";
import { read } from "../../engine/read.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { readResults, signatureOf, writeCalls } from "../languages/driver.ts";
import type { Attempt, Verdict } from "./result.ts";
import type { RunLimits, Runner } from "./runner.ts";

export const cellsIn = (cases: Grid[]): number =>
  cases.reduce((sum, { cells }) => sum + cells.length, 0);

/** On such grids, a program that takes long is stuck rather than slow. */
export const areSmall = (cases: Grid[]): boolean =>
  cases.every(({ cells }) => cells.length <= 1000);

/** What a runner gets: the judge's input, or the calls for a driver. */
export async function stdinFor(problem: ProblemId, cases: Grid[]): Promise<string> {
  const signature = signatureOf(problem);
  if (!signature) return `${await inputOf(problem, cases)}\n`;
  return writeCalls(signature, await Promise.all(cases.map((grid) => inputOf(problem, [grid]))));
}

async function verdictOn(
  problem: ProblemId,
  { cases, expected, actual, run }: Omit<Attempt, "verdict">,
): Promise<Verdict> {
  // A slow language prints for ever without reaching the cap in time.
  if (run.ending === "time-out" && areSmall(cases) && run.stdout.length > 2 ** 18) {
    return "endless-output";
  }
  if (run.ending !== "finished") return run.ending;
  return (await accepts(problem, cases, actual, expected)) ? "passed" : "wrong-answer";
}

/** Runs the program once, on these cases, and judges it. */
export async function attempt(
  problem: ProblemId,
  runner: Runner,
  cases: Grid[],
  { seconds, signal }: RunLimits,
): Promise<Attempt> {
  signal?.throwIfAborted();
  const isCalled = signatureOf(problem) !== undefined && !runner.driverless;
  const input = await inputOf(problem, cases);
  const stdin = isCalled ? await stdinFor(problem, cases) : `${input}\n`;
  // Far more than any right answer takes. A function may print what it likes, within reason.
  const outputBytes = isCalled ? 2 ** 26 : 2 ** 20 + 16 * cellsIn(cases);
  const run = await runner.run(stdin, { seconds, signal, outputBytes });
  const { results, printed } = isCalled
    ? readResults(run.stdout)
    : { results: run.stdout, printed: "" };
  // The free board has choices that its text cannot give, and a program is held only to the text.
  const asked = problemOf(problem).hasJudge ? cases : (await read(problem, input)).cases;
  const expected = await outputOf(problem, asked);
  const facts = { cases, input, expected, actual: results.trimEnd(), printed, run, limit: seconds };
  return { verdict: await verdictOn(problem, { ...facts, cases: asked }), ...facts };
}

export interface Timing {
  /** The limits for one run, on grids of up to 1,000 cells and on larger ones. */
  seconds?: { small: number; large: number };
  /** The listing, in the program's own runtime. It is asked for only after a time-out. */
  listing?: () => Promise<Runner>;
  signal?: AbortSignal;
}

/** A program is slow only if it takes this many times as long as the listing. */
const slowFactor = 10;

/** Tries one program on one problem. */
export class Examiner {
  readonly problem: ProblemId;
  readonly #runner: Runner;
  readonly #timing: Timing;
  #listing?: Promise<Runner>;

  constructor(problem: ProblemId, runner: Runner, timing: Timing) {
    this.problem = problem;
    this.#runner = runner;
    this.#timing = timing;
  }

  /** A run in no more than `atMost` seconds. Its time-out proves nothing. */
  tryOnce(cases: Grid[], atMost = Number.POSITIVE_INFINITY): Promise<Attempt> {
    const { small, large } = this.#timing.seconds ?? { small: 5, large: 15 };
    return this.#attempt(this.#runner, cases, Math.min(atMost, areSmall(cases) ? small : large));
  }

  /** A run whose verdict stands: a time-out is weighed against the listing. */
  async examine(cases: Grid[]): Promise<Attempt> {
    const first = await this.tryOnce(cases);
    if (first.verdict !== "time-out" || !this.#timing.listing) return first;
    this.#listing ??= this.#timing.listing();
    const { verdict, run } = await this.#attempt(await this.#listing, cases, first.limit);
    if (verdict !== "passed") {
      const limitation = { reason: "slow-machine" } as const;
      return {
        ...first,
        verdict: "inconclusive",
        run: { ...first.run, ending: "inconclusive", limitation },
      };
    }
    const fair = Math.ceil(slowFactor * run.seconds);
    const isFair = slowFactor * run.seconds <= first.limit;
    const last = isFair ? first : await this.#attempt(this.#runner, cases, fair);
    return { ...last, listingSeconds: run.seconds };
  }

  #attempt(runner: Runner, cases: Grid[], seconds: number): Promise<Attempt> {
    return attempt(this.problem, runner, cases, { seconds, signal: this.#timing.signal });
  }
}
