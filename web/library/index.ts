import { type Problem, problemTable } from "../engine/problems.ts";
import { read, readAll } from "../engine/read.ts";
import type { Grid, ProblemId, Solution } from "../engine/types.ts";
import { inEnglish } from "./english.ts";
import { refuse, show } from "./input.ts";
import { findProblem, type Input, run, type SolveOptions } from "./run.ts";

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

export type { Input, SolveOptions } from "./run.ts";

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

/**
 * Solves a grid. Bad input rejects with a `GridError`; a grid with no path is an answer.
 * The input is neither changed nor kept.
 */
export async function solve<Id extends ProblemId>(
  problem: Id,
  input: Input,
  options: SolveOptions = {},
): Promise<SolutionOf<Id>> {
  const { output, notes, cases, hasCases } = await run(problem, input, options, { fills: true });
  return { ...cases[0], notes, ...(hasCases && { output, cases }) } as SolutionOf<Id>;
}

/**
 * The judge's output alone: the same as `solve(…).output`, sooner. Each search stops when it knows,
 * and fills no fields.
 */
export async function answer(
  problem: ProblemId,
  input: Input,
  options: SolveOptions = {},
): Promise<string> {
  return (await run(problem, input, options, { fills: false })).output;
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
