import type { Grid, Message } from "../engine/types.ts";
import type { Board } from "./board.ts";

/** One of the grids in a text. */
export interface Case {
  grid: Grid;
  /** The answer that the text gives after the grid. */
  posted?: string;
  /** How it was read. Their names may change between releases, so they are not saved. */
  messages?: Message[];
}

/** The text that a board was read from. */
export interface Source {
  text: string;
  cases: Case[];
  /** The text gives no budget of breaks, and the last board's stands. */
  keptBudget?: boolean;
}

/** Which of the text's grids this is; -1 once it has been edited. */
export const caseIndex = (source: Source | undefined, grid: Grid): number =>
  source?.cases.findIndex((entry) => entry.grid === grid) ?? -1;

/** The cases of the judge's input that a board stands in: those of its text, or its own alone. */
export function casesWith(source: Source | undefined, { problem, grid }: Board): Grid[] {
  const isAmong = problem.hasCases && source && caseIndex(source, grid) >= 0;
  return isAmong ? source.cases.map((entry) => entry.grid) : [grid];
}
