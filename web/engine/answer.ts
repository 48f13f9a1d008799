import type { Found } from "./bindings.ts";
import { call, moduleOf } from "./call.ts";
import { type Problem, problemOf } from "./problems.ts";
import { sumInSlices, type Work } from "./slices.ts";
import type { Grid, Message, ProblemId, Solution } from "./types.ts";

export { type Slice, type SumHouse, sumHouse, type Work } from "./slices.ts";

async function findHouse(problem: ProblemId, grid: Grid, work: Work): Promise<Found> {
  const begun = await call("house", "beginHouse", problem, grid);
  if (typeof begun !== "number") return begun;
  return call("house", "finishHouse", problem, grid, await sumInSlices(grid, begun, work));
}

const solveAtOnce = (problem: ProblemId, grid: Grid): Promise<Found> =>
  call(moduleOf(problem), "solve", problem, grid);

/** The families whose search can be long enough to need progress, cancelling and helpers. */
const solveInSlices: Partial<Record<Problem["kind"], typeof findHouse>> = { house: findHouse };

/**
 * Solves a grid whose fields have the right types, and which does not change until this settles.
 * `solution.notes` is left empty, for the caller to fill from the messages in its own language.
 */
export async function answer(
  problem: ProblemId,
  grid: Grid,
  work: Work = {},
): Promise<{ solution: Solution; messages: Message[] }> {
  const { kind } = problemOf(problem);
  const solve = solveInSlices[kind] ?? solveAtOnce;
  work.signal?.throwIfAborted();
  const { output, messages, ...arrays } = await solve(problem, grid, work);
  work.signal?.throwIfAborted();
  work.onProgress?.(1);
  const solution = {
    kind,
    output: new TextDecoder().decode(output),
    rows: grid.rows,
    cols: grid.cols,
    notes: [] as string[],
    ...arrays,
  } as Solution;
  return { solution, messages };
}
