// Time limits that a slow or busy machine cannot turn against a right program.
import type { Grid, ProblemId } from "../../engine/types.ts";
import { areSmall, attempt } from "./attempt.ts";
import type { Attempt } from "./result.ts";
import { inconclusive, type Runner } from "./runner.ts";

export interface Timing {
  /** The limits for one run, on grids of up to 1,000 cells and on larger ones. */
  seconds?: { small: number; large: number };
  /** The user chose those limits, so they are never stretched. */
  isStrict?: boolean;
  /** The listing, in the program's own runtime, if there is one. Asked for when first needed. */
  listing?: () => Promise<Runner | undefined>;
  /** The share of a core that a program gets just now, where waiting counts towards its time. */
  coreShare?: () => number;
  signal?: AbortSignal;
}

/** A program is out of time only if it takes this many times as long as the listing. */
const timeOutFactor = 10;

/** A right program's times on a grid and on its transpose are within this factor, or are brief. */
const [transposedFactor, brief] = [5, 0.5];

/** The limits are meant for up to this many states. */
const usualStates = 4e6;

/** Reads the clock without a pause. Each jump is time that went to another process. */
export function measureCoreShare(): number {
  const began = performance.now();
  let [last, own] = [began, 0];
  while (last - began < 300) {
    const now = performance.now();
    if (now - last < 2.5) own += now - last;
    last = now;
  }
  return own / (last - began);
}

/** Tries one program on one problem. */
export function examinerOf(problem: ProblemId, runner: Runner, timing: Timing) {
  const { seconds: { small, large } = { small: 5, large: 15 }, signal } = timing;
  const limitFor = (cases: Grid[]): number => (areSmall(cases) ? small : large);
  let listing: Promise<Runner | undefined> | undefined;

  /** A run in no more than `atMost` seconds. Its time-out proves nothing. */
  function tryOnce(cases: Grid[], atMost = Number.POSITIVE_INFINITY): Promise<Attempt> {
    const seconds = Math.min(atMost, limitFor(cases));
    return attempt(problem, runner, cases, { seconds, signal });
  }

  /** Undefined where there is no listing. */
  async function tryListing(cases: Grid[]): Promise<Attempt | undefined> {
    listing ??= timing.listing?.();
    const built = await listing;
    return built && attempt(problem, built, cases, { seconds: limitFor(cases), signal });
  }

  /** Runs it again, if it deserved much longer than it had. */
  async function allow(first: Attempt, seconds: number): Promise<Attempt> {
    if (seconds < 1.25 * first.limit) return first;
    return attempt(problem, runner, first.cases, { seconds: Math.ceil(seconds), signal });
  }

  /** A run whose verdict stands: a time-out is weighed against the listing, or else the load. */
  async function examine(cases: Grid[]): Promise<Attempt> {
    const first = await tryOnce(cases);
    if (first.verdict !== "time-out" || timing.isStrict) return first;
    const listed = await tryListing(cases);
    if (!listed) {
      const share = Math.max(0.02, timing.coreShare?.() ?? 1);
      return allow(first, (first.limit * Math.max(1, first.states / usualStates)) / share);
    }
    if (listed.verdict !== "passed") {
      const ending = inconclusive({ reason: "slow-machine" });
      return { ...first, verdict: "inconclusive", run: { ...first.run, ...ending } };
    }
    const listingSeconds = listed.run.seconds;
    return { ...(await allow(first, timeOutFactor * listingSeconds)), listingSeconds };
  }

  /**
   * An efficiency test. Compiled code can scrape under the usual limit by a slow method, so it is
   * held to its own time on the transposed grid. A moment's load must not fail it, so it has three tries.
   */
  async function examineBeside(cases: Grid[], transposed: Grid, tries = 3): Promise<Attempt> {
    if (timing.isStrict) return examine(cases);
    const other = await examine([transposed]);
    if (other.verdict !== "passed") return other;
    const seconds = Math.max(brief, transposedFactor * other.run.seconds);
    if (seconds >= limitFor(cases)) return examine(cases);
    const tried = await tryOnce(cases, seconds);
    if (tried.verdict !== "time-out") return tried;
    if (tries > 1) return examineBeside(cases, transposed, tries - 1);
    return { ...tried, transposedSeconds: other.run.seconds };
  }

  return { problem, limitFor, tryOnce, tryListing, examine, examineBeside };
}

export type Examiner = ReturnType<typeof examinerOf>;
