import { call, decode, moduleOf } from "./call.ts";
import { findHouse, type Work } from "./house.ts";
import { problemOf } from "./problems.ts";
import type { Trace } from "./trace.ts";
import type { Found, Grid, Message, ProblemId, Solution } from "./types.ts";

interface AnswerOptions extends Work {
  /** Adds the arrays that only the page needs, to explain it. Each family's digest names them. */
  annotated?: boolean;
}

/**
 * Solves a grid whose fields have the right types, and which does not change until this settles.
 * `solution.notes` is left empty, for the caller to fill from the messages in its own language.
 */
export async function answer(
  problem: ProblemId,
  grid: Grid,
  { annotated = false, ...work }: AnswerOptions = {},
): Promise<{ solution: Solution; messages: Message[] }> {
  const { kind } = problemOf(problem);
  work.signal?.throwIfAborted();
  const { output, messages, fields } = await (kind === "house"
    ? findHouse(problem, grid, work)
    : call<Found>(kind, "solve", problem, grid, annotated));
  work.signal?.throwIfAborted();
  work.onProgress?.(1);
  const { rows, cols } = grid;
  const solution = { kind, output: decode(output), rows, cols, notes: [] as string[], ...fields };
  return { solution: solution as Solution, messages };
}

/** The judge's whole output, from the answer to each case. */
export async function writeOutput(problem: ProblemId, answers: string[]): Promise<string> {
  return decode(await call(moduleOf(problem), "writeOutput", problem, answers));
}

/** What the judge prints for an input of these cases. */
export async function outputOf(problem: ProblemId, cases: Grid[]): Promise<string> {
  const answers: string[] = [];
  for (const grid of cases) answers.push((await answer(problem, grid)).solution.output);
  return writeOutput(problem, answers);
}

/** The textbook search on this grid, step by step; undefined if it is too large to record. */
export function record(problem: ProblemId, grid: Grid): Promise<Trace | undefined> {
  return call(moduleOf(problem), "trace", problem, grid);
}
