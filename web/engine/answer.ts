import { call, decode, moduleOf } from "./call.ts";
import { findHouse, type Work } from "./house.ts";
import { problemOf } from "./problems.ts";
import { bytesOf, type GridOptions } from "./read.ts";
import type { Trace } from "./trace.ts";
import type { Found, Grid, Message, ProblemId, Solution } from "./types.ts";

interface SolveOptions extends Work {
  /** Adds the arrays that only the page needs, to explain it. Each family's digest names them. */
  annotated?: boolean;
}

/** `solution.notes` is left empty, for the caller to fill from the messages in its own language. */
export interface SolvedCase {
  solution: Solution;
  messages: Message[];
}

function solvedCase(problem: ProblemId, found: Found): SolvedCase {
  const { kind } = problemOf(problem);
  const { output, messages, rows, cols, fields } = found;
  const solution = { kind, output: decode(output), rows, cols, notes: [] as string[], ...fields };
  return { solution: solution as Solution, messages };
}

/** Solves a grid whose fields have the right types, and which does not change until this settles. */
export async function solve(
  problem: ProblemId,
  grid: Grid,
  { annotated = false, ...work }: SolveOptions = {},
): Promise<SolvedCase> {
  const { kind } = problemOf(problem);
  work.signal?.throwIfAborted();
  const found = await (kind === "house"
    ? findHouse(problem, grid, work)
    : call<Found>(kind, "solve", problem, grid, annotated));
  work.signal?.throwIfAborted();
  work.onProgress?.(1);
  return solvedCase(problem, found);
}

/** What the judge prints for a whole input. */
export interface Answered<Case = SolvedCase, Text = string> {
  output: Text;
  /** On the text, and on each case that is not among the `cases`. */
  messages: Message[];
  /** Empty unless the call `fills` them. */
  cases: Case[];
}

/**
 * Reads pasted text, or takes grids, and solves every case, in one call. Unless it `fills` their
 * fields, each search stops when it knows. What is `given` wins over the text.
 */
export async function answer(
  problem: ProblemId,
  input: string | Grid[],
  { given = {}, fills = false }: { given?: GridOptions; fills?: boolean } = {},
): Promise<Answered> {
  const sent = typeof input === "string" ? bytesOf(input) : input;
  type Reply = Answered<Found, Uint8Array>;
  const { output, messages, cases } = await call<Reply>(
    "whole",
    "answer",
    problem,
    sent,
    given,
    fills,
  );
  return { output: decode(output), messages, cases: cases.map((one) => solvedCase(problem, one)) };
}

/** The judge's whole output, from the answer to each case. */
export async function writeOutput(problem: ProblemId, answers: string[]): Promise<string> {
  return decode(await call(moduleOf(problem), "writeOutput", problem, answers));
}

/** What the judge prints for an input of these cases. */
export async function outputOf(problem: ProblemId, cases: Grid[]): Promise<string> {
  return (await answer(problem, cases)).output;
}

/** The textbook search on this grid, step by step; undefined if it is too large to record. */
export function record(problem: ProblemId, grid: Grid): Promise<Trace | undefined> {
  return call(moduleOf(problem), "trace", problem, grid);
}
