import { alone, racersOf } from "../../board/algorithms.ts";
import type { Board } from "../../board/board.ts";
import { indexByCell, lastStep, type Replay, trailOf } from "../../board/replay.ts";
import { largestOf, type Solved } from "../../board/solved.ts";
import { bareTones, groundTone, Tone, waveTone } from "../../board/tones.ts";
import { record, solve } from "../../engine/answer.ts";
import { searches } from "../../engine/generated/searches.ts";
import { Action } from "../../engine/trace.ts";
import type { Algorithm, FreeSolution } from "../../engine/types.ts";

interface Annotated extends FreeSolution {
  /** For A* and greedy search: h of each cell, what its way to the goal would cost on open ground. */
  estimate?: Float64Array;
}

export interface SolvedFree extends Solved<Annotated> {
  /** The path's cost, and that of the cheapest; -1 if there is none. */
  cost: number;
  least: number;
  /** The greatest cost of a cell that was taken. */
  dearest: number;
  racers?: SolvedFree[];
}

export interface FreeReplay extends Replay {
  /** For each cell: its tone once it has joined. */
  reached: Uint8Array;
  /** For each step: how many cells have been taken, with no count of what was skipped. */
  visited: Int32Array;
}

function tonesOf(
  { problem, grid: { cells } }: Board,
  costOf: (cell: number) => number,
  most: number,
) {
  const bare = bareTones(problem);
  const prices = problem.tiles.map(({ cost }) => cost);
  const tones = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const cost = costOf(cell);
    const price = prices[cells[cell]];
    if (cost < 0) tones[cell] = bare[cells[cell]];
    else tones[cell] = price > 1 ? groundTone(Tone.GroundReached, price) : waveTone(cost, most, 0);
  }
  return tones;
}

export async function summarise(board: Board, first: Annotated): Promise<SolvedFree> {
  const names = racersOf(board.grid);
  const solveBy = async (name: Algorithm, annotated: boolean): Promise<Annotated> =>
    (await solve(board.problem.id, alone(board, name).grid, { annotated })).solution as Annotated;
  const rivals = await Promise.all(names.slice(1).map((name) => solveBy(name, true)));
  const solutions = [first, ...rivals];
  const optimal = solutions[names.findIndex((name) => searches[name].optimal)];
  const least = Number((optimal ?? (await solveBy("astar", false))).output);
  const racers = solutions.map((solution) => {
    const dearest = largestOf(solution.cost);
    const tones = tonesOf(board, (cell) => solution.cost[cell], dearest);
    return { solution, messages: [], tones, cost: Number(solution.output), least, dearest };
  });
  return { ...racers[0], racers: racers.length > 1 ? racers : undefined };
}

/** For each entry, what the entries of one level share. Depth first and greedy have no levels. */
function levelKeys({ grid }: Board, { cell, cost, priority, parent }: Replay): ArrayLike<number> {
  const [algorithm] = racersOf(grid);
  if (algorithm === "dijkstra" || algorithm === "astar") return priority ?? cost;
  const keys = Float64Array.from(cell.keys());
  if (algorithm === "bfs") {
    for (let entry = 1; entry < keys.length; entry++) keys[entry] = keys[parent[entry]] + 1;
  }
  return keys;
}

function levelsOf(board: Board, replay: Replay): Int32Array {
  const { action, subject } = replay;
  const keys = levelKeys(board, replay);
  const levels = [0];
  let [step, taken] = [1, 0];
  for (; action[step] === Action.Take || action[step] === Action.Skip; step++) {
    if (action[step] === Action.Skip) continue;
    if (taken && keys[subject[step]] !== keys[subject[taken]]) levels.push(taken);
    taken = step;
  }
  if (taken) levels.push(taken);
  return Int32Array.from([...levels, ...replay.levels.filter((level) => level >= step)]);
}

export function index(board: Board, replay: Replay): FreeReplay {
  const { first, cost, deepest, action } = replay;
  let count = 0;
  const visited = Int32Array.from(action, (done) => {
    if (done === Action.Take || done === Action.Goal) count++;
    return count;
  });
  return {
    ...replay,
    frontier: searches[racersOf(board.grid)[0]].frontier,
    levels: levelsOf(board, replay),
    reached: tonesOf(board, (cell) => cost[first[cell]] ?? -1, deepest),
    visited,
  };
}

/** A race has no levels in common, so playback by level takes it in about this many strides. */
const strides = 30;

/** The longest of the board's searches, whose steps a race goes by. */
export async function replay(board: Board): Promise<FreeReplay | undefined> {
  const racers: FreeReplay[] = [];
  for (const name of racersOf(board.grid)) {
    const own = alone(board, name);
    const trace = await record(own.problem.id, own.grid);
    if (!trace) return undefined;
    racers.push(index(own, indexByCell(own, trace)));
  }
  if (racers.length === 1) return racers[0];
  const longest = racers.reduce((one, other) => (lastStep(other) > lastStep(one) ? other : one));
  const [last, stride] = [lastStep(longest), Math.ceil(longest.action.length / strides)];
  const levels = Int32Array.from({ length: Math.ceil(last / stride) + 1 }, (_, at) =>
    Math.min(last, at * stride),
  );
  return { ...longest, levels, racers };
}

/** For each search, the way by which it took a cell that is pointed at. */
export async function inquire(board: Board, cell: number): Promise<number[][]> {
  const recorded = await replay(board);
  return (recorded ? (recorded.racers ?? [recorded]) : []).map((search) => {
    const entry = search.cell.lastIndexOf(cell);
    return search.leftAt[entry] < search.action.length ? trailOf(search, entry) : [];
  });
}
