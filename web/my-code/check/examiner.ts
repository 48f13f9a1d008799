import type { Grid, ProblemId } from "../../engine/types.ts";
import { areSmall, attempt } from "./attempt.ts";
import type { Attempt } from "./result.ts";
import type { Runner } from "./runner.ts";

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
  glance(cases: Grid[], atMost = Number.POSITIVE_INFINITY): Promise<Attempt> {
    const { small, large } = this.#timing.seconds ?? { small: 5, large: 15 };
    return this.#attempt(this.#runner, cases, Math.min(atMost, areSmall(cases) ? small : large));
  }

  /** A run whose verdict stands: a time-out is weighed against the listing. */
  async examine(cases: Grid[]): Promise<Attempt> {
    const first = await this.glance(cases);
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
