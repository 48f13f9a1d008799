import type { MistakeId } from "../content/mistakes.ts";
import { callLab } from "./lab.ts";
import type { Recording } from "./recording.ts";
import type { Grid, ProblemId } from "./types.ts";

export interface Run {
  /** What the program prints; empty if it was capped. */
  output: string;
  /** Absent if the grid is too large to record. The wrong program then does not run at all. */
  recording?: Recording;
  /** The entries that joined the queue, or the calls of a depth-first search. */
  visits: number;
  /** It was stopped before it had an answer. */
  capped: boolean;
}

export interface Comparison {
  right: Run;
  wrong: Run;
  /** The step at which they part: the last, if only in what they print; -1 if never. */
  parting: number;
}

export interface Diagnosis {
  /** The output is right, apart perhaps from its spacing. */
  accepted: boolean;
  /** It is right, but spaced in a way that the judge would refuse, such as `3 0 3` for `303`. */
  misspaced: boolean;
  /** Where the output is a grid, the cells that are wrong or missing. */
  differing: Int32Array;
  /** The mistakes that print exactly this. */
  matches: MistakeId[];
  /** The grid is too large to run the mistakes on, so no match means nothing. */
  untried: boolean;
}

/** The smallest input within the judge's promises that is known to expose the mistake. */
export function galleryGrid(problem: ProblemId, mistake: MistakeId): Promise<Grid> {
  return callLab("galleryGrid", problem, mistake);
}

/** Runs the textbook search and the mistake on the same grid. */
export function compare(problem: ProblemId, mistake: MistakeId, grid: Grid): Promise<Comparison> {
  return callLab("compare", problem, mistake, grid);
}

/** Judges a program's output for this grid, and looks for the mistakes that would print it. */
export function diagnose(problem: ProblemId, grid: Grid, output: string): Promise<Diagnosis> {
  // Text copied from a page brings no-break spaces, and from a file a byte order mark.
  const plain = output.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return callLab("diagnose", problem, grid, plain);
}
