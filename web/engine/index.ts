import { english } from "../content/remarks/english.ts";
import { wordRemark } from "../content/remarks/wording.ts";
import { answer } from "./answer.ts";
import { checkPathOptions, copyGrid, gridFromRows, refuse, show, typeOf } from "./input.ts";
import { type Problem, problemOf, problemTable } from "./problems.ts";
import { read } from "./read.ts";
import type { Grid, Position, ProblemId, Solution } from "./types.ts";

export { GridError } from "./grid-error.ts";
export type {
  ErrorCode,
  Grid,
  HouseSolution,
  PathSolution,
  Position,
  ProblemId,
  RegionsSolution,
  Solution,
} from "./types.ts";

/** Pasted text; an array of rows, each a string or an array of digits or symbols; or a `Grid`. */
export type Input = string | readonly (string | ArrayLike<number | string>)[] | Grid;

/** `breaks`, `start` and `goal` are for the path problems, and win over what the input gives. */
export interface SolveOptions {
  /** How many walls a path may break. */
  breaks?: number;
  start?: Position;
  goal?: Position;
  /** Rejects with the signal's reason. A long house search stops part way. */
  signal?: AbortSignal;
  /** Gets the fraction done, rising; the last call is with 1. */
  onProgress?: (fraction: number) => void;
}

/** The solution of that problem's kind. */
export type SolutionOf<Id extends ProblemId> = Extract<
  Solution,
  { kind: Extract<Problem, { id: Id }>["kind"] }
>;

/** Every problem, and the kind of solution that it has. */
export const problems: readonly { readonly id: ProblemId; readonly kind: Solution["kind"] }[] =
  Object.freeze(problemTable.map(({ id, kind }) => Object.freeze({ id, kind })));

const optionNames = ["breaks", "start", "goal", "signal", "onProgress"];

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

function gridOf(problem: Problem, input: Exclude<Input, string>): Grid {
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

function findProblem(id: unknown): Problem {
  return problemOf(typeof id === "string" ? id : show(id));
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
  const row = findProblem(problem);
  checkOptions(options);
  const { signal, onProgress } = options;
  const given = checkPathOptions(options);
  signal?.throwIfAborted();

  const { grid, remarks } =
    typeof input === "string"
      ? await read(problem, input, given)
      : { grid: { ...gridOf(row, input), ...given }, remarks: [] };
  checkComplete(row, grid);
  const { solution } = await answer(problem, grid, { signal, onProgress });
  solution.notes.unshift(...remarks.map((remark) => wordRemark(english, remark)));
  return solution as SolutionOf<Id>;
}

/** Reads pasted text. Bad input rejects with a `GridError`. */
export async function parse(problem: ProblemId, text: string): Promise<Grid> {
  findProblem(problem);
  if (typeof text !== "string") refuse("shape", "badText", show(text));
  return (await read(problem, text)).grid;
}
