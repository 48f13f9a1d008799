import { record } from "../../engine/answer.ts";
import { type Problem, problemOf } from "../../engine/problems.ts";
import { Action } from "../../engine/trace.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { budgetOf, goalOf } from "../../model/board.ts";
import { groupBy } from "./statistics.ts";
import type { ProgramTrace } from "./trace.ts";

/** The solver's cheapest way to one state. */
export interface ReferenceState {
  cell: number;
  layer: number;
  cost: number;
  parent?: ReferenceState;
}

/** What a search must do: reach a goal, reach every cell that it can, or take in each region. */
export type SearchKind = "path" | "waves" | "regions";

interface Method {
  /** Without one, a program plays, but no place is claimed in it. */
  kind?: SearchKind;
  /** What the solver's layers stand for. */
  layers: "budget" | "waves" | "regions" | "other";
  /** What a budget counts. */
  spends?: "walls" | "jumps";
}

const methods: Record<Problem["kind"], Method> = {
  path: { kind: "path", layers: "other" },
  moves: { kind: "path", layers: "other" },
  costs: { kind: "path", layers: "other" },
  regions: { kind: "regions", layers: "regions" },
  house: { kind: "waves", layers: "waves" },
  spread: { kind: "waves", layers: "other" },
  escape: { layers: "other" },
  keys: { layers: "other" },
  groupings: { layers: "other" },
  free: { layers: "other" },
};

/** The textbook search's trace, indexed. Nothing here searches. */
export interface Reference extends Method {
  /** In the order of joining. The search stops at the goal. */
  states: ReferenceState[];
  statesAt(cell: number): ReferenceState[];
  searched: Set<number>;
  /** -1 where the search has no goal. */
  goalCell: number;
  /** Absent if it cannot be reached. */
  goal?: ReferenceState;
  wallNumbers: Map<number, number>;
  /** A building is a wall too. */
  isWall(cell: number): boolean;
}

export async function referenceOf(problem: ProblemId, grid: Grid): Promise<Reference> {
  const row = problemOf(problem);
  const trace = await record(problem, grid);
  const states: ReferenceState[] = [];
  const wallNumbers = new Map<number, number>();
  let goal: ReferenceState | undefined;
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
  const method = methods[row.kind];
  const hasBudget = method.kind === "path" && budgetOf({ problem: row, grid }) > 0;
  return {
    ...method,
    ...(hasBudget && { layers: "budget", spends: row.jumps.length > 0 ? "jumps" : "walls" }),
    states,
    statesAt: (cell) => byCell.get(cell) ?? [],
    searched: new Set(byCell.keys()),
    goalCell: method.kind === "path" ? (goal?.cell ?? goalOf(grid)) : -1,
    goal,
    wallNumbers,
    isWall: (cell) => row.tiles[grid.cells[cell]]?.role !== "floor",
  };
}

/** What the program and the solver each did on one grid. */
export interface TracedRun {
  grid: Grid;
  trace: ProgramTrace;
  reference: Reference;
  /** Absent if it crashed or was stopped. */
  output?: string;
  expected: string;
  isRight: boolean;
}
