import { simpler } from "../../engine/judge.ts";
import type { Grid } from "../../engine/types.ts";
import { areSmall, cellsIn } from "./attempt.ts";
import type { Examiner } from "./examiner.ts";
import type { Attempt } from "./result.ts";
import type { Run } from "./runner.ts";

const patienceSeconds = 20;

/** A run may take this long, or five times as long as one like it. */
const [brief, factor] = [0.5, 5];

/** Each step on the way down from a suspect waits out its limit, so that is shorter still. */
const moment = 0.1;

/** A suspect that ends just within that so often is slow rather than stuck, and is let go. */
const mostNearMisses = 3;

interface ShrinkOptions {
  /** Whether a simpler failure is still the one that was found. */
  isSame(current: Attempt, simpler: Attempt): boolean | Promise<boolean>;
  /** Grids that have not been tried. A small one may fail too, where shrinking gets stuck. */
  spares: Grid[];
  /** How long the program takes to do next to nothing, if it has passed any grid. */
  startUp?: number;
  /** The first run was cut short. Only a run to the whole limit can make a failure of it. */
  isSuspect: boolean;
  onProgress(smallest: Grid[]): void;
}

const keyOf = (cases: Grid[]): string =>
  cases.map(({ cells, ...rest }) => JSON.stringify(rest) + cells.join()).join();

const isOneLine = ({ rows, cols }: Grid): boolean => rows === 1 || cols === 1;

/** Shrinking these would only find where the limit lies. */
const failsBySize = (run: Run): boolean =>
  run.ending === "time-out" ||
  (run.ending === "crash" && run.crash.excess?.kind === "memory-limit");

/** A loop that never ends runs out of time, or of whatever it fills. */
const runsAway = ({ verdict, run }: Attempt): boolean =>
  verdict === "time-out" ||
  verdict === "endless-output" ||
  (run.ending === "crash" && ["memory", "recursion"].includes(run.crash.cause));

/** Looks for simpler cases on which the program fails in the same way. */
export class Shrinker {
  /** The simplest so far whose verdict stands. */
  failure?: Attempt;
  /** The smallest single row or column on which it failed in another way. */
  cornerCase?: Attempt;
  /** No simpler input is left to try. */
  minimal = false;

  /** It may have had only a moment. */
  #simplest: Attempt;
  /** The least time of a run that ended. */
  #quickest: number;
  #nearMisses = 0;
  readonly #examiner: Examiner;
  readonly #original: Attempt;
  readonly #options: ShrinkOptions;
  readonly #tried = new Set<string>();
  readonly #deadline = performance.now() + patienceSeconds * 1000;

  constructor(examiner: Examiner, original: Attempt, options: ShrinkOptions) {
    this.#examiner = examiner;
    this.#original = this.#simplest = original;
    this.#options = options;
    this.#quickest = options.startUp ?? Infinity;
    if (!options.isSuspect) this.failure = original;
  }

  async run(): Promise<void> {
    const original = this.#original;
    let improved = areSmall(original.cases) || !failsBySize(original.run);
    // Where each failing run is long, it is quicker to come up from the smallest grid.
    if (improved && original.run.seconds >= brief) await this.#jump();
    while (improved) {
      improved = (await this.#dropCases()) || (await this.#simplify()) || (await this.#jump());
    }
    this.minimal = this.#hasTime();
    if (this.#simplest === this.failure || this.#nearMisses >= mostNearMisses) return;
    // Accuse it only after the whole limit.
    this.#options.onProgress(this.#simplest.cases);
    const confirmed = await this.#examiner.examine(this.#simplest.cases);
    const stands = this.failure ? confirmed.verdict === original.verdict : runsAway(confirmed);
    if (stands) this.failure = confirmed;
  }

  /** Waiting out the whole limit at every step would take minutes. */
  get #limit(): number {
    const { ending, seconds } = this.#original.run;
    const { isSuspect, startUp = 0.1 } = this.#options;
    if (isSuspect && this.#quickest < Infinity) return Math.max(moment, factor * this.#quickest);
    return Math.max(brief, factor * (ending === "time-out" ? startUp : seconds));
  }

  #hasTime(): boolean {
    return performance.now() < this.#deadline && this.#nearMisses < mostNearMisses;
  }

  async #adoptIfFailing(cases: Grid[]): Promise<boolean> {
    if (!this.#hasTime()) return false;
    if (areSmall(cases)) {
      if (this.#tried.has(keyOf(cases))) return false;
      this.#tried.add(keyOf(cases));
    }
    const { isSame, isSuspect, onProgress } = this.#options;
    onProgress(this.#simplest.cases);
    const attempt = await this.#examiner.tryOnce(cases, this.#limit);
    const { ending, seconds } = attempt.run;
    if (isSuspect && ending === "finished") {
      this.#quickest = Math.min(this.#quickest, seconds);
      if (seconds > attempt.limit / 2) this.#nearMisses++;
    }
    if (attempt.verdict === "passed" || attempt.verdict === "inconclusive") return false;
    if (isSuspect ? runsAway(attempt) : await isSame(this.#simplest, attempt)) {
      this.#simplest = attempt;
      if (!isSuspect && ending !== "time-out") this.failure = attempt;
      return true;
    }
    const isSmaller = !this.cornerCase || cellsIn(cases) < cellsIn(this.cornerCase.cases);
    const isCorner = cases.length === 1 && isOneLine(cases[0]) && areSmall(cases);
    if (isCorner && isSmaller && attempt.run.ending !== "time-out") this.cornerCase = attempt;
    return false;
  }

  /** Leaves out half of the cases, or else a quarter, and so on. */
  async #dropCases(): Promise<boolean> {
    const { cases } = this.#simplest;
    for (let width = cases.length >> 1; width > 0; width >>= 1) {
      for (let first = 0; first < cases.length; first += width) {
        const rest = cases.filter((_, at) => at < first || at >= first + width);
        if (await this.#adoptIfFailing(rest)) return true;
      }
    }
    return false;
  }

  /** For each case, goes once through the steps, and stays on each for as long as it works. */
  async #simplify(): Promise<boolean> {
    const before = this.#simplest;
    for (const index of before.cases.keys()) {
      const next = (from: number) =>
        simpler(this.#examiner.problem, this.#simplest.cases[index], from);
      let found = await next(0);
      while (found && this.#hasTime()) {
        const adopted = await this.#adoptIfFailing(this.#simplest.cases.with(index, found.grid));
        found = await next(found.step + (adopted ? 0 : 1));
      }
    }
    return this.#simplest !== before;
  }

  async #jump(): Promise<boolean> {
    const { cases } = this.#simplest;
    if (cases.length > 1) return false;
    const smaller = this.#options.spares.filter(({ cells }) => cells.length < cellsIn(cases));
    for (const spare of smaller.sort((a, b) => a.cells.length - b.cells.length).slice(0, 100)) {
      if (await this.#adoptIfFailing([spare])) return true;
    }
    return false;
  }
}
