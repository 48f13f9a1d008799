import { english } from "../content/remarks/english.ts";
import { wordRemark } from "../content/remarks/wording.ts";
import { callCore } from "./core.ts";
import { problemOf } from "./problems.ts";
import { sumInSlices, type Work } from "./slices.ts";
import type { Grid, ProblemId, Remark, Solution } from "./types.ts";

export { type Slice, type SumHouse, sumHouse, type Work } from "./slices.ts";

/** What `cpp/wasm/core/solve.cpp` returns, beside the arrays of its kind of solution. */
interface Found {
  output: Uint8Array;
  remarks: Remark[];
}

async function findHouse(problem: ProblemId, grid: Grid, work: Work): Promise<Found> {
  const begun = await callCore<Found | number>("beginHouse", problem, grid);
  if (typeof begun !== "number") return begun;
  return callCore("finishHouse", problem, grid, await sumInSlices(grid, begun, work));
}

/**
 * Solves a grid whose fields have the right types, and which does not change until this settles.
 * `solution.notes` holds the remarks in English.
 */
export async function answer(
  problem: ProblemId,
  grid: Grid,
  work: Work = {},
): Promise<{ solution: Solution; remarks: Remark[] }> {
  const { kind } = problemOf(problem);
  work.signal?.throwIfAborted();
  const { output, remarks, ...arrays } = await (kind === "house"
    ? findHouse(problem, grid, work)
    : callCore<Found>("solve", problem, grid));
  work.signal?.throwIfAborted();
  work.onProgress?.(1);
  const solution = {
    kind,
    output: new TextDecoder().decode(output),
    rows: grid.rows,
    cols: grid.cols,
    notes: remarks.map((remark) => wordRemark(english, remark)),
    ...arrays,
  } as Solution;
  return { solution, remarks };
}
