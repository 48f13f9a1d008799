import type { Board } from "../board/board.ts";
import type { Grid, Message } from "../engine/types.ts";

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
  /** Absent once one of its cases has been edited on the board. */
  text?: string;
  cases: Case[];
  /** The text gives no budget of breaks, and the last board's stands. */
  keptBudget?: boolean;
}

/** Which of the text's grids this is, or -1. */
export const caseIndex = (source: Source | undefined, grid: Grid): number =>
  source?.cases.findIndex((entry) => entry.grid === grid) ?? -1;

/** All the grids of the text that a grid is in, or that grid alone. */
export const gridsWith = (source: Source | undefined, grid: Grid): Grid[] =>
  source && caseIndex(source, grid) >= 0 ? source.cases.map((entry) => entry.grid) : [grid];

/** The cases of the judge's input that a board stands in. Most inputs hold one. */
export const casesWith = (source: Source | undefined, { problem, grid }: Board): Grid[] =>
  problem.hasCases ? gridsWith(source, grid) : [grid];

/** The cases with one edited. Its posted answer was for the grid as it had been. */
export function withEdited(source: Source, before: Grid, grid: Grid): Source {
  const index = caseIndex(source, before);
  return index < 0 ? source : { cases: source.cases.with(index, { grid }) };
}
