import type { Problem } from "../engine/problems.ts";
import { Action, type Trace } from "../engine/trace.ts";
import type { Board } from "./board.ts";
import { largestOf } from "./solved.ts";

/** Where a search keeps what waits. A recursive one has its calls under way. */
export type Frontier = Problem["frontier"] | "stack" | "deque" | "heap" | "calls";

/**
 * A trace, indexed by cell, so that any cell at any step is a short look-up. Each family's digest
 * adds its own fields.
 */
export interface Replay extends Trace {
  frontier: Frontier;
  /** For each cell, its first entry; for each entry, the next in the same cell. -1 ends a list. */
  first: Int32Array;
  next: Int32Array;
  /** The greatest cost of any entry, here or in a search that shares its shades. */
  deepest: number;
  layers: number;
  /** In order. Not every layer need be reached: a set of keys may be impossible to hold. */
  reachedLayers: Int32Array;
  /** In a race, each search's own replay. This one is then the longest of them. */
  racers?: Replay[];
  /** Beside another search: the layer in which the two part, if they part over an entry. */
  partedIn?: number;
}

export function indexByCell(
  { problem, grid }: Board,
  trace: Trace,
  deepest = largestOf(trace.cost),
): Replay {
  const { cell, layer } = trace;
  const layers = largestOf(layer) + 1;
  const isReached = new Uint8Array(layers);
  const first = new Int32Array(grid.cells.length).fill(-1);
  const next = new Int32Array(cell.length);
  for (let entry = cell.length - 1; entry >= 0; entry--) {
    next[entry] = first[cell[entry]];
    first[cell[entry]] = entry;
    isReached[layer[entry]] = 1;
  }
  const reachedLayers = Int32Array.from(isReached.keys()).filter((each) => isReached[each]);
  return { ...trace, frontier: problem.frontier, first, next, layers, reachedLayers, deepest };
}

/** Which search of a comparison. A board that stands alone is the right one. */
export type Side = "right" | "wrong";

/** One step of a replay. */
export interface Moment<Of extends Replay = Replay> {
  replay: Of;
  step: number;
}

export const lastStep = (replay: Replay): number => replay.action.length - 1;

export const isLastStep = ({ replay, step }: Moment): boolean => step >= lastStep(replay);

/** One search of a race at the race's step, or at its own end. With no race, the search itself. */
export function racerAt<Of extends Replay>(
  { replay, step }: Moment<Of>,
  racer: number,
): Moment<Of> {
  const own = (replay.racers?.[racer] ?? replay) as Of;
  return { replay: own, step: Math.min(step, lastStep(own)) };
}

/** The entry that the step is about, or -1. */
export function currentEntry({ replay, step }: Moment): number {
  const action = replay.action[step];
  return action === Action.Wall || action === Action.Answer ? -1 : replay.subject[step];
}

/** The cell that the step is about, or -1. */
export function currentCell(moment: Moment): number {
  const entry = currentEntry(moment);
  return entry < 0 ? moment.replay.subject[moment.step] : moment.replay.cell[entry];
}

/** How many entries the step adds to the frontier. */
export const joinedAt = ({ replay: { joined }, step }: Moment): number =>
  joined[step] - (joined[step - 1] ?? 0);

/** A cell's entries so far, oldest first: all of them, or `only` those of one layer. */
export function visitsOf({ replay, step }: Moment, cell: number, only?: number): number[] {
  const visits: number[] = [];
  const joined = replay.joined[step];
  for (let entry = replay.first[cell]; entry >= 0 && entry < joined; entry = replay.next[entry]) {
    if (only === undefined || replay.layer[entry] === only) visits.push(entry);
  }
  return visits;
}

/** A cell's newest entry so far, or -1. It makes no list, since it is asked of a million cells. */
export function newestAt({ replay: { first, next, joined }, step }: Moment, cell: number): number {
  let newest = -1;
  for (let entry = first[cell]; entry >= 0 && entry < joined[step]; entry = next[entry])
    newest = entry;
  return newest;
}

/** The calls under way, innermost first. */
function callsAt(moment: Moment): Int32Array {
  const { action, parent } = moment.replay;
  const isSearching = action[moment.step] === Action.Start || action[moment.step] === Action.Take;
  const calls: number[] = [];
  for (let at = isSearching ? currentEntry(moment) : -1; at >= 0; at = parent[at]) calls.push(at);
  return Int32Array.from(calls);
}

/** The entries in the frontier, from the one that will leave next. */
export function waitingAt(moment: Moment): Int32Array {
  const { frontier, order } = moment.replay;
  if (frontier === "calls") return callsAt(moment);
  const [taken, joined] = [moment.replay.taken[moment.step], moment.replay.joined[moment.step]];
  const waiting = new Int32Array(joined - taken);
  // In a queue they lie side by side. In a stack, entries that have yet to join come between.
  for (let at = taken, found = 0; found < waiting.length; at++) {
    if (order[at] < joined) waiting[found++] = order[at];
  }
  return waiting;
}

export const waitingCells = (moment: Moment): Int32Array =>
  waitingAt(moment).map((entry) => moment.replay.cell[entry]);

/** The cells from an entry back to where its search began. */
export function trailOf(replay: Trace, entry: number): number[] {
  const cells: number[] = [];
  for (let at = entry; at >= 0; at = replay.parent[at]) cells.push(replay.cell[at]);
  return cells;
}

/** The entries of the path, from the goal to as far back as the walk has come. */
export function walkedBack({ replay, step }: Moment): number[] {
  const goal = replay.action.lastIndexOf(Action.Goal, step);
  if (goal < 0) return [];
  const entries = [replay.subject[goal]];
  for (let at = goal + 1; at <= step && replay.action[at] === Action.Back; at++) {
    entries.push(replay.subject[at]);
  }
  return entries;
}

/** The first step that shows the answer or a part of it: the goal's number, or a wall's. */
export function firstRevealing(replay: Replay): number {
  const { action, subject, cell, cost, joined, first, next, racers } = replay;
  if (racers) return Math.min(...racers.map(firstRevealing));
  const [goal, wall] = [action.indexOf(Action.Goal), action.indexOf(Action.Wall)];
  if (goal < 0) return wall < 0 ? lastStep(replay) : wall;
  // A search may cross the goal before it can stop there, as on the way to a lever.
  const last = subject[goal];
  let entry = first[cell[last]];
  while (cost[entry] !== cost[last]) entry = next[entry];
  let step = 0;
  while (joined[step] <= entry) step++;
  return step;
}
