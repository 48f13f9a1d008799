import { call } from "./call.ts";
import type { mistakes } from "./generated/mistakes.ts";
import type { Trace } from "./trace.ts";
import type { Grid, ProblemId } from "./types.ts";

export type MistakeId = (typeof mistakes)[number]["id"];

export interface SearchRun {
  /** What the program prints; empty if it was capped. */
  output: string;
  /** Where only the answers differ: what it prints for the cell at fault, if not all its output. */
  excerpt: string;
  /** Absent if the grid is too large to record. The wrong program then does not run at all. */
  trace?: Trace;
  /** The entries that joined the queue, or the calls of a depth-first search. */
  visits: number;
  /** It was stopped before it had an answer. */
  capped: boolean;
  /** Its entries are calls. */
  recursive: boolean;
  /** It keeps a plain queue, whatever its problem needs. */
  queued: boolean;
}

/** How a search breaks ties. Right programs differ in this, and it can change what a wrong one prints. */
export interface TieBreaks {
  /** The order in which neighbours are tried, such as "RDLU". By default, "UDLR". */
  order?: string;
  /** The path is walked back by each entry's parent, and not by the table of distances. */
  parents?: boolean;
}

/** Where the two part in a way that matters. `cpp/mistakes/divergence.hpp` explains each field. */
export interface Divergence {
  kind: "only" | "sooner" | "again" | "value" | "goal" | "drop" | "answer" | "other";
  step: number;
  cell: number;
  entry: number;
  side: "right" | "wrong";
  onPath: boolean;
  firstDifference: number;
}

export interface SideBySide {
  right: SearchRun;
  wrong: SearchRun;
  /** The judge would accept its output and, if its error is to be slow, it makes no more visits. */
  harmless: boolean;
  /** Absent if the two are the same throughout, or the grid is too large. */
  divergence?: Divergence;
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
  /** For each of them, the tie-breaks with which it does. */
  tieBreaks: Partial<Record<MistakeId, TieBreaks>>;
  /** The grid is too large to run the mistakes on, so no match means nothing. */
  untried: boolean;
}

/** The smallest input within the judge's promises that is known to expose the mistake. */
export function galleryGrid(problem: ProblemId, mistake: MistakeId): Promise<Grid> {
  return call("whole", "galleryGrid", problem, mistake);
}

/** Runs the textbook search and the mistake on the same grid, with the same tie-breaks. */
export function compare(
  problem: ProblemId,
  mistake: MistakeId,
  grid: Grid,
  { order = "UDLR", parents = false }: TieBreaks = {},
): Promise<SideBySide> {
  return call("whole", "compare", problem, mistake, grid, order, parents);
}

/** Judges a program's output for this grid, and looks for the mistakes that would print it. */
export function diagnose(problem: ProblemId, grid: Grid, output: string): Promise<Diagnosis> {
  // Text copied from a page brings no-break spaces, and from a file a byte order mark.
  const plain = output.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return call("whole", "diagnose", problem, grid, plain);
}
