// All that the page asks of the engine.

import type { Board } from "../board/board.ts";
import type { Solved } from "../board/solved.ts";
import { outputOf, solve, writeOutput } from "../engine/answer.ts";
import { generate } from "../engine/generate.ts";
import { type SumHouse, sumHouse } from "../engine/house.ts";
import { isAllowed } from "../engine/judge.ts";
import { diagnose, galleryGrid } from "../engine/mistakes.ts";
import { problemOf } from "../engine/problems.ts";
import { type GridOptions, problemsThatFit, readAll, readLink, write } from "../engine/read.ts";
import type { Grid, ProblemId } from "../engine/types.ts";
import { digestOf, recordComparison, recordReplay } from "../families/digests.ts";
import { decodeLink, encodeLink } from "../links/link.ts";
import { inWorker, type Port, portTo, serve, type Watch } from "./serve.ts";
import { Thread } from "./thread.ts";

const mostHelpers = 3;

let crew: Thread<{ sumHouse: SumHouse }>[] | undefined;

/** More workers from this worker's own script, one for each spare core. They end when it does. */
function helpers(): SumHouse[] {
  const spare = inWorker ? Math.min(mostHelpers, navigator.hardwareConcurrency - 1) : 0;
  crew ??= Array.from(
    { length: spare },
    () => new Thread(() => portTo({ sumHouse }), location.href),
  );
  return crew.map((thread) => (grid, slice) => thread.call("sumHouse", [grid, slice]));
}

const boardOf = (id: ProblemId, grid: Grid): Board => ({ problem: problemOf(id), grid });

const service = {
  read: readLink,
  // Spelt out, so that a caller must pass `given`: a `Watch` would take its place.
  readAll: (problem: ProblemId, text: string, given: GridOptions) => readAll(problem, text, given),
  problemsThatFit,
  write,
  writeOutput,
  encodeLink,
  decodeLink,
  sumHouse,
  generate,
  galleryGrid,
  diagnose,
  isAllowed,
  output: async (id: ProblemId, grid: Grid) => (await solve(id, grid)).solution.output,
  outputOf,

  async solve(id: ProblemId, grid: Grid, watch?: Watch): Promise<Solved> {
    const board = boardOf(id, grid);
    const { solution, messages } = await solve(id, grid, { ...watch, helpers, annotated: true });
    return { ...(await digestOf(board).summarise(board, solution)), messages };
  },

  async inquire(id: ProblemId, grid: Grid, inquiry: unknown): Promise<unknown> {
    const board = boardOf(id, grid);
    return digestOf(board).inquire?.(board, inquiry);
  },

  replay: (id: ProblemId, grid: Grid) => recordReplay(boardOf(id, grid)),
  compare: recordComparison,
};

export default function program(): Port<typeof service> {
  return serve(service);
}
