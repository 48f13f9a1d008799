import { problemOf } from "../../engine/problems.ts";
import { record } from "../../engine/record.ts";
import { Action } from "../../engine/trace.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { groupBy } from "./tally.ts";

/** The solver's cheapest way to one state. */
export interface State {
  cell: number;
  layer: number;
  cost: number;
  parent?: State;
}

export type Comparison = "path" | "waves" | "regions";

/** How a family's search is held against a program's, and what its layers are. */
interface Method {
  comparison?: Comparison;
  layers: "budget" | "waves" | "regions" | "other";
  /** What a budget counts. */
  spends?: "walls" | "jumps";
}

/** A program for any other family plays, but no place is claimed in it. */
const methods: Record<string, Method> = {
  path: { comparison: "path", layers: "budget", spends: "walls" },
  regions: { comparison: "regions", layers: "regions" },
  house: { comparison: "waves", layers: "waves" },
  costs: { comparison: "path", layers: "other" },
  moves: { comparison: "path", layers: "budget", spends: "jumps" },
  spread: { comparison: "waves", layers: "other" },
};

/** The textbook search's trace, indexed. Nothing here searches. */
export interface Truth extends Method {
  /** In the order of joining. The search stops at the goal. */
  states: State[];
  statesAt(cell: number): State[];
  searched: Set<number>;
  /** -1 where the search has no goal. */
  goalCell: number;
  /** Absent if it cannot be reached. */
  goal?: State;
  wallNumbers: Map<number, number>;
  /** A building is a wall too. */
  isWall(cell: number): boolean;
}

export async function truthOf(problem: ProblemId, grid: Grid): Promise<Truth> {
  const row = problemOf(problem);
  const trace = await record(problem, grid);
  const states: State[] = [];
  const wallNumbers = new Map<number, number>();
  let goal: State | undefined;
  trace?.cell.forEach((cell, entry) => {
    states.push({
      cell,
      layer: trace.layer[entry],
      cost: trace.cost[entry],
      parent: states[trace.parent[entry]],
    });
  });
  trace?.action.forEach((action, step) => {
    if (action === Action.Goal) goal = states[trace.subject[step]];
    if (action === Action.Wall) wallNumbers.set(trace.subject[step], trace.value[step]);
  });
  const byCell = groupBy(states, ({ cell }) => cell);
  const method: Method = methods[row.kind] ?? { layers: "other" };
  const [goalRow, goalCol] = grid.goal ?? [grid.rows - 1, grid.cols - 1];
  const hasOneLayer = method.layers === "budget" && !(grid.breaks ?? row.breaks);
  return {
    ...method,
    ...(hasOneLayer && { layers: "other", spends: undefined }),
    states,
    statesAt: (cell) => byCell.get(cell) ?? [],
    searched: new Set(byCell.keys()),
    goalCell: method.comparison === "path" ? (goal?.cell ?? goalRow * grid.cols + goalCol) : -1,
    goal,
    wallNumbers,
    isWall: (cell) => row.tiles[grid.cells[cell]]?.role !== "floor",
  };
}
