import { answer, writeOutput } from "../engine/answer.ts";
import { type Problem, problemOf, problemTable } from "../engine/problems.ts";
import { read, readAll } from "../engine/read.ts";
import type { Algorithm, Grid, Message, Position, ProblemId, Solution } from "../engine/types.ts";
import { phrase } from "../words/messages/index.ts";
import { inEnglish } from "./english.ts";
import { checkPathOptions, copyGrid, gridFromRows, refuse, show, typeOf } from "./input.ts";

export { GridError } from "../engine/grid-error.ts";
export type {
  Algorithm,
  ErrorCode,
  FreeSolution,
  Grid,
  GroupingsSolution,
  HouseSolution,
  PathSolution,
  Position,
  ProblemId,
  RegionsSolution,
  Solution,
} from "../engine/types.ts";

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

type OfKind<Id extends ProblemId> = Extract<
  Solution,
  { kind: Extract<Problem, { id: Id }>["kind"] }
>;

/** The solution of that problem's kind. */
export type SolutionOf<Id extends ProblemId> = OfKind<Id> & {
  /**
   * Only where the judge's input holds several cases: each one's solution. `output` is then the
   * whole output, and the other fields are the first case's.
   */
  cases?: OfKind<Id>[];
};

/** Every problem, and the kind of solution that it has. */
export const problems: readonly { readonly id: ProblemId; readonly kind: Solution["kind"] }[] =
  Object.freeze(problemTable.map(({ id, kind }) => Object.freeze({ id, kind })));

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
function checkComplete(problem: Problem, grid: Grid): void {
  const needed = { breaks: problem.hasBudget, start: problem.hasEnds, goal: problem.hasEnds };
  for (const name of ["breaks", "start", "goal"] as const) {
    if (needed[name] && grid[name] === undefined) {
      refuse("missing", "optionNeeded", name, problem.id);
    }
  }
}

const findProblem = (id: unknown): Problem => problemOf(typeof id === "string" ? id : show(id));

async function solveCases(
  problem: Problem,
  grids: Grid[],
  readingNotes: Message[],
  { signal, onProgress }: SolveOptions,
): Promise<Solution & { cases?: Solution[] }> {
  const worded = (notes: Message[]): string[] => notes.map((note) => phrase("en", note));
  const cases: Solution[] = [];
  for (const [index, grid] of grids.entries()) {
    checkComplete(problem, grid);
    const share = onProgress && ((done: number) => onProgress((index + done) / grids.length));
    const { solution, messages } = await answer(problem.id, grid, { signal, onProgress: share });
    cases.push({ ...solution, notes: worded(messages) } as Solution);
  }
  const notes = [...new Set([...worded(readingNotes), ...cases.flatMap((one) => one.notes)])];
  if (!problem.hasCases) return { ...cases[0], notes };
  const answers = cases.map((one) => one.output);
  return { ...cases[0], notes, output: await writeOutput(problem.id, answers), cases };
}

/**
 * Solves a grid. Bad input rejects with a `GridError`; a grid with no path is an answer.
 * The input is neither changed nor kept.
 */
export async function solve<Id extends ProblemId>(
  problem: Id,
  input: Input,
  options: SolveOptions = {},
): Promise<SolutionOf<Id>> {
  try {
    const row = findProblem(problem);
    checkOptions(options);
    const { signal, onProgress } = options;
    const given = checkPathOptions(options);
    signal?.throwIfAborted();

    const { cases, messages } =
      typeof input === "string"
        ? await read(problem, input, given)
        : { cases: [{ ...(await gridOf(row, input)), ...given }], messages: [] };
    return (await solveCases(row, cases, messages, { signal, onProgress })) as SolutionOf<Id>;
  } catch (error) {
    throw inEnglish(error);
  }
}

function checkText(problem: unknown, text: unknown): void {
  findProblem(problem);
  if (typeof text !== "string") refuse("shape", "badText", show(text));
}

/** Reads the one grid in pasted text. Bad input, or a second grid, rejects with a `GridError`. */
export async function parse(problem: ProblemId, text: string): Promise<Grid> {
  try {
    checkText(problem, text);
    const { grid, cases } = await read(problem, text);
    if (cases.length > 1) refuse("ambiguous", "severalCases", cases.length);
    return grid;
  } catch (error) {
    throw inEnglish(error);
  }
}

/** Reads every grid in pasted text. One that has its answer posted after it gets that as `answer`. */
export async function parseAll(
  problem: ProblemId,
  text: string,
): Promise<(Grid & { answer?: string })[]> {
  try {
    checkText(problem, text);
    const found = await readAll(problem, text);
    return found.map(({ grid, posted }) => (posted ? { ...grid, answer: posted } : grid));
  } catch (error) {
    throw inEnglish(error);
  }
}
