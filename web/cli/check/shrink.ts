import { createHash } from "node:crypto";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { type Attempt, type Examiner, isSmall } from "./attempt.ts";
import { simpler } from "./judge.ts";

const patienceSeconds = 20;

export interface Shrinking {
  problem: ProblemId;
  examine: Examiner;
  /** Grids that have not been tried. A small one may fail too, where shrinking gets stuck. */
  spares: Grid[];
  /** How long the program takes to do next to nothing, if it has passed any grid. */
  startUp?: number;
  onProgress(smallest: Grid): void;
}

export interface Shrunk {
  failure: Attempt;
  /** False if it was stopped while simpler grids were still to be tried. */
  finished: boolean;
}

function fingerprint({ cells, ...rest }: Grid): string {
  return createHash("sha256").update(JSON.stringify(rest)).update(cells).digest("base64");
}

/** Looks for a simpler grid on which the program fails in the same way. */
export async function shrink(original: Attempt, shrinking: Shrinking): Promise<Shrunk> {
  const { problem, examine, spares, startUp = 0.1, onProgress } = shrinking;
  const hangs = original.run.ending === "time-out";
  // A slow program fails because the grid is large.
  if (hangs && !isSmall(original.grid)) return { failure: original, finished: true };

  // Waiting out the whole limit at every step would take minutes.
  const brief = Math.max(0.5, 5 * (hangs ? startUp : original.run.seconds));
  const deadline = performance.now() + patienceSeconds * 1000;
  const hasTime = () => performance.now() < deadline;
  const tried = new Set<string>();
  let failure = original;

  async function adoptIfFailing(grid: Grid): Promise<boolean> {
    const key = fingerprint(grid);
    if (tried.has(key) || !hasTime()) return false;
    tried.add(key);
    onProgress(failure.grid);
    const attempt = await examine(grid, brief);
    if (attempt.verdict !== original.verdict) return false;
    failure = attempt;
    return true;
  }

  /** Goes once through the steps, and stays on each for as long as it works. */
  async function sweep(): Promise<boolean> {
    const before = failure;
    let next = await simpler(problem, failure.grid, 0);
    while (next && hasTime()) {
      const adopted = await adoptIfFailing(next.grid);
      next = await simpler(problem, failure.grid, next.step + (adopted ? 0 : 1));
    }
    return failure !== before;
  }

  async function jumpToSpare(): Promise<boolean> {
    const smaller = spares.filter(({ cells }) => cells.length < failure.grid.cells.length);
    for (const spare of smaller.sort((a, b) => a.cells.length - b.cells.length).slice(0, 100)) {
      if (await adoptIfFailing(spare)) return true;
    }
    return false;
  }

  let improved = true;
  while (improved) improved = (await sweep()) || (await jumpToSpare());
  const finished = hasTime();
  if (failure.run.ending !== "time-out" || failure.limit >= original.limit) {
    return { failure, finished };
  }
  // It had only a moment on this grid. Accuse it only after the whole limit.
  const confirmed = await examine(failure.grid);
  return { failure: confirmed.verdict === original.verdict ? confirmed : original, finished };
}
