// The free board's choice of searches, which travels with its grid.
import { algorithms } from "../engine/generated/algorithms.ts";
import type { Algorithm, Grid } from "../engine/types.ts";
import type { Board } from "./board.ts";

export type SearchOptions = Pick<Grid, "algorithm" | "rivals" | "diagonal">;

export const mostRacers = 4;

/** The searches on show: one, or those of a race. */
export const racersOf = ({ algorithm = "dijkstra", rivals = [] }: SearchOptions): Algorithm[] => [
  algorithm,
  ...rivals,
];

export const racing = ([algorithm, ...rivals]: readonly Algorithm[]): SearchOptions => ({
  algorithm,
  rivals: rivals.length > 0 ? rivals : undefined,
});

/** As a link's keys and a figure's attributes, where a race is such as "dijkstra astar". */
export const spellSearches = (options: SearchOptions) => ({
  algorithm: options.algorithm && racersOf(options).join(" "),
  diagonal: options.diagonal || undefined,
});

/** Undefined unless the text names one to four different algorithms. */
export function readRacers(text: string): SearchOptions | undefined {
  const names = (text.match(/[^\s,+]+/g) ?? []) as Algorithm[];
  const areKnown = names.every(
    (name, at) => algorithms.includes(name) && names.indexOf(name) === at,
  );
  return areKnown && names.length > 0 && names.length <= mostRacers ? racing(names) : undefined;
}

/** Those that are given. They outlast a paste or a generator, whose grids have none. */
export const searchOptionsOf = ({ algorithm, rivals, diagonal }: SearchOptions): SearchOptions => ({
  ...(algorithm && { algorithm }),
  ...(rivals && { rivals }),
  ...(diagonal && { diagonal }),
});

export const sameSearches = (one: SearchOptions, other: SearchOptions): boolean =>
  `${racersOf(one)}` === `${racersOf(other)}` && !one.diagonal === !other.diagonal;

/** The board with only this search. */
export const alone = ({ problem, grid }: Board, algorithm: Algorithm): Board => ({
  problem,
  grid: { ...grid, ...racing([algorithm]) },
});
