import { proxy } from "comlink";
import { problemOf } from "../../engine/problems.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { inputKey } from "../../links/text.ts";
import type { Source } from "../../model/source.ts";
import { Store } from "../../model/store.ts";
import { core } from "../../worker/core.ts";
import { LatestTask } from "../../worker/latest-task.ts";
import { type CheckResult, type Failure, type Progress, toJson } from "../check/result.ts";
import { BuildError } from "../check/runner.ts";
import { explanationJson } from "../explain/json.ts";
import { buildInSandbox } from "../languages/browser.ts";
import { type Program, programmingLanguages } from "../languages/index.ts";
import { assertSubmittable, PasteError } from "../languages/submittable.ts";
import { type BuildProgress, downloadFailed, SandboxError } from "../sandbox/sandbox.ts";
import { plain } from "../words/phrase.ts";
import { verdictWords } from "../words/verdicts.ts";
import type { BoardAttempt } from "./check.program.ts";
import { withSandbox } from "./check-worker.ts";
import type { Inquiries } from "./inquiries.ts";
import type { Playground } from "./playground.ts";

export type Activity = BuildProgress | Progress | { stage: "running"; fraction?: number };

/** How a job is stopped, and how it tells what it is doing. */
interface JobControl {
  signal: AbortSignal;
  onProgress(activity: Activity): void;
}

/** What came of pressing a button. */
export type CheckOutcome = { program: Program } & (
  | { kind: "checked"; result: CheckResult }
  /** `together`: cases that are each right alone have failed as one input. */
  | { kind: "ran"; attempts: BoardAttempt[]; together?: BoardAttempt }
  | { kind: "notBuilt"; error: BuildError }
  | { kind: "cannotRun"; error: SandboxError }
);

export async function listingFor({ problem, language }: Program): Promise<Program | undefined> {
  const { listing } = programmingLanguages[language];
  if (!listing) return undefined;
  const { listings } = await import("../../families/generated/listings.ts").catch(downloadFailed);
  return { problem, language: listing, source: listings[problem][listing].source };
}

async function linkTo(problem: ProblemId, failure: Failure): Promise<string> {
  const { grid, match, cases, input } = failure;
  const key = await inputKey(problemOf(problem), cases.length, input);
  const fragment = await core.call("encodeLink", [{ problem, grid, ...match }]);
  return `${location.href.split("#")[0]}#${fragment}${key}`;
}

function announce(detail: object): void {
  document.dispatchEvent(new CustomEvent("check", { detail }));
}

/** Find my bug and Run on this grid. One runs at a time, and a new press ends the last. */
export class Checks extends Store<Checks> {
  /** What is under way. */
  readonly activity?: Activity;
  readonly outcome?: CheckOutcome;

  readonly #page: Playground;
  readonly #inquiries: Inquiries;
  readonly #task = new LatestTask();
  readonly #lastFailures = new Map<ProblemId, Grid[]>();

  constructor(page: Playground, inquiries: Inquiries) {
    super(page.session);
    this.#page = page;
    this.#inquiries = inquiries;
  }

  /** A check that is stopped still tells what it has found. */
  stop(): void {
    this.#task.abort();
    this.#inquiries.stop();
  }

  findBug(program: Program, seed?: number): void {
    const { problem } = program;
    const work = async ({ signal, onProgress }: JobControl): Promise<void> => {
      const request = {
        seed,
        previous: this.#lastFailures.get(problem),
        listing: await listingFor(program),
      };
      const result = await withSandbox("check", program, signal, (worker, host) =>
        worker.check(host, program, request, proxy(onProgress)),
      );
      const { failure } = result;
      this.#conclude({ program, kind: "checked", result });
      if (!failure) return announce(toJson(result));
      this.#lastFailures.set(problem, failure.cases);
      this.showFailure(problem, failure);
      const explaining = this.#inquiries.explain(program, failure, request);
      if (signal.aborted) this.#inquiries.stop();
      const [link, explanation] = await Promise.all([linkTo(problem, failure), explaining]);
      announce({ ...toJson(result, link), ...explanationJson(explanation, failure) });
    };
    this.#start(program, work, announce);
  }

  runOn(program: Program, grids: Grid[]): void {
    this.#start(program, async ({ signal, onProgress }) => {
      const run = async (cases: Grid[]): Promise<BoardAttempt> => ({
        ...(await withSandbox("check", program, signal, (worker, host) =>
          worker.runOn(host, program, cases),
        )),
        // The very same grids, by which the board and its attempt know each other.
        cases,
      });
      const attempts: BoardAttempt[] = [];
      for (const grid of grids) {
        onProgress({ stage: "running", fraction: attempts.length / grids.length || undefined });
        attempts.push(await run([grid]));
      }
      // The judge gives them in one run, where each case may spoil the next.
      const { hasCases, caseCount } = problemOf(program.problem);
      const areOneInput = hasCases && grids.length > 1 && grids.length <= (caseCount || Infinity);
      const areRight = attempts.every(({ verdict }) => verdict === "passed");
      const whole = areOneInput && areRight ? await run(grids) : undefined;
      const together = whole?.verdict === "passed" ? undefined : whole;
      this.#conclude({ program, kind: "ran", attempts, together });
    });
  }

  /** Opens a failure's grid, among the other cases of its input if the judge has such. */
  showFailure(problem: ProblemId, { grid, cases, input }: Failure): void {
    const source = { text: input, cases: cases.map((each) => ({ grid: each })) };
    const hasCompany = problemOf(problem).hasCases && cases.length > 1;
    this.showGrid(problem, grid, hasCompany ? source : undefined);
  }

  /** Opens a grid on the board, unless the user has gone to another problem. */
  showGrid(problem: ProblemId, grid: Grid, source?: Source): void {
    const { board, playback } = this.#page.session;
    if (board?.problem.id !== problem || board.grid === grid) return;
    this.#page.show({ problem: problemOf(problem), grid }, source);
    playback.setMistake(undefined);
  }

  #conclude(outcome: CheckOutcome): void {
    this.set({ outcome, activity: undefined });
  }

  #start(
    program: Program,
    work: (control: JobControl) => Promise<void>,
    tell?: typeof announce,
  ): void {
    this.#task.run(async (signal) => {
      const onProgress = (activity: Activity): void => {
        if (!signal.aborted && !this.outcome) this.set({ activity });
      };
      this.set({ outcome: undefined, activity: { stage: "running" } });
      try {
        assertSubmittable(program);
        await buildInSandbox(program, { signal, onProgress });
        await work({ signal, onProgress });
      } catch (error) {
        if (error instanceof BuildError) {
          this.#conclude({ program, kind: "notBuilt", error });
          const slip = error instanceof PasteError ? error.slip : undefined;
          const message = slip ? plain(verdictWords.en.slip(slip)) : error.message;
          tell?.({ verdict: "compile-error", message, ...(slip && { slip: slip.kind }) });
        } else if (error instanceof SandboxError) {
          this.#conclude({ program, kind: "cannotRun", error });
          tell?.({ verdict: "inconclusive", problem: program.problem, reasons: [error.reason] });
        } else if (!signal.aborted) {
          throw error;
        }
      } finally {
        this.set({ activity: undefined });
      }
    });
    // Only once the last outcome is gone, or its replay would be opened again.
    this.#inquiries.clear();
  }
}
