import { type Board, goalOf, startOf } from "../state/board.ts";
import { bareTones } from "../state/tones.ts";

export type Cells = ArrayLike<number>;

export type Mark =
  "queued" | "tie" | "differs" | "current" | "pointed" | "house" | "start" | "goal";

/**
 * What a board shows. Cells are asked for one at a time, so a frame costs what is in view, and a
 * new scene costs next to nothing.
 */
export interface Scene {
  rows: number;
  cols: number;
  tone(cell: number): number;
  /** The tones of a run of cells at once, for a far-off board, where a call for each is too slow. */
  tones?(from: number, to: number): Uint8Array;
  label(cell: number): string;
  /** Labels show only when one of this many characters fits. */
  labelLength: number;
  /** Labels sit in the middle of the cell, where no line will cross them. */
  centred?: boolean;
  /** The answer's path, and thinner lines such as routes to buildings. */
  path?: Cells;
  routes: Cells[];
  /** Drawn in the order of `Mark`. */
  marks: Partial<Record<Mark, Cells>>;
  /** What the start and the goal are called: the judge's own letters, if it has any. */
  endLetters: string;
  outlined?(cell: number): boolean;
}

/** The grid before any search: its walls, buildings, start and goal. */
export function bareScene({ problem, grid }: Board): Scene {
  const { rows, cols, cells } = grid;
  const tones = bareTones(problem);
  return {
    rows,
    cols,
    tone: (cell) => tones[cells[cell]],
    label: () => "",
    labelLength: 1,
    routes: [],
    endLetters: problem.hasEnds ? "AB" : "SG",
    marks: problem.kind === "path" ? { start: [startOf(grid)], goal: [goalOf(grid)] } : {},
  };
}

/** One cell as a list; none for -1. */
export const just = (cell: number): number[] => (cell < 0 ? [] : [cell]);
