// What `solve`, `answer` and the command share: checking the arguments, and one run of the engine.
import { type Answered, answer, solve } from "../engine/answer.ts";
import { type Problem, problemOf } from "../engine/problems.ts";
import { read } from "../engine/read.ts";
import type { Algorithm, Grid, Message, Position, Solution } from "../engine/types.ts";
import { phrase } from "../words/messages/index.ts";
import { inEnglish } from "./english.ts";
import { checkPathOptions, copyGrid, gridFromRows, refuse, show, typeOf } from "./input.ts";

/** Pasted text; an array of rows, each a string or an array of digits or symbols; or a `Grid`. */
export type Input = string | readonly (string | ArrayLike<number | string>)[] | Grid;

/** `breaks`, `start` and `goal` are for the path problems, and win over what the input gives. */
export interface SolveOptions {
  /** How many walls a path may break. */
  breaks?: number;
  start?: Position;
  goal?: Position;
  /** For `free`: the search, which is "dijkstra" by default. */
  algorithm?: Algorithm;
  /** For `free`: a step may be diagonal. It costs √2 times as much, and cuts no corner. */
  diagonal?: boolean;
  /** Rejects with the signal's reason. A long house search stops part way. */
  signal?: AbortSignal;
  /** Gets the fraction done, rising; the last call is with 1. */
  onProgress?: (fraction: number) => void;
}

const optionNames = ["breaks", "start", "goal", "algorithm", "diagonal", "signal", "onProgress"];

function checkOptions(options: SolveOptions): void {
  if (typeOf(options) !== "Object") refuse("option", "badOptions", show(options));
  const unknown = Object.keys(options).find((name) => !optionNames.includes(name));
  if (unknown !== undefined) refuse("option", "unknownOption", unknown, optionNames.join(", "));
  const { signal, onProgress } = options;
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    refuse("option", "badOption", "signal", "AbortSignal", show(signal));
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    refuse("option", "badOption", "onProgress", "function", show(onProgress));
  }
}

function gridOf(problem: Problem, input: Exclude<Input, string>): Grid | Promise<Grid> {
  if (Array.isArray(input)) return gridFromRows(problem, input);
  if (typeOf(input) === "Object") return copyGrid(input as Grid);
  return refuse("shape", "badInput", show(input));
}

/** Where the judge's input gives these, there is no default to fall back on. */
function checkComplete(problem: Problem, grid: Grid): Grid {
  const needed = { breaks: problem.hasBudget, start: problem.hasEnds, goal: problem.hasEnds };
  for (const name of ["breaks", "start", "goal"] as const) {
    if (needed[name] && grid[name] === undefined) {
      refuse("missing", "optionNeeded", name, problem.id);
    }
  }
  return grid;
}

/** @internal */
export const findProblem = (id: unknown): Problem =>
  problemOf(typeof id === "string" ? id : show(id));

async function answerOf(
  problem: Problem,
  input: Input,
  options: SolveOptions,
  fills: boolean,
): Promise<Answered> {
  checkOptions(options);
  const { signal, onProgress } = options;
  const given = checkPathOptions(options);
  signal?.throwIfAborted();
  const source =
    typeof input === "string"
      ? input
      : [checkComplete(problem, { ...(await gridOf(problem, input)), ...given })];

  // A long house search goes in slices, between which it can report and be stopped.
  if (problem.kind === "house") {
    const { cases, messages } =
      typeof source === "string"
        ? await read(problem.id, source, given)
        : { cases: source, messages: [] };
    const solved = await solve(problem.id, cases[0], { signal, onProgress });
    return { output: solved.solution.output, messages, cases: [solved] };
  }
  const answered = await answer(problem.id, source, { given, fills });
  signal?.throwIfAborted();
  onProgress?.(1);
  return answered;
}

const worded = (messages: Message[]): string[] => messages.map((note) => phrase("en", note));

/** @internal There may be no `cases` unless it `fills` them. */
export async function run(
  id: unknown,
  input: Input,
  options: SolveOptions,
  { fills }: { fills: boolean },
): Promise<{ output: string; notes: string[]; cases: Solution[]; hasCases: boolean }> {
  try {
    const problem = findProblem(id);
    const answered = await answerOf(problem, input, options, fills);
    const cases = answered.cases.map(({ solution, messages }) => {
      return Object.assign(solution, { notes: worded(messages) });
    });
    const notes = new Set([...worded(answered.messages), ...cases.flatMap((one) => one.notes)]);
    return { output: answered.output, notes: [...notes], cases, hasCases: problem.hasCases };
  } catch (error) {
    throw inEnglish(error);
  }
}
