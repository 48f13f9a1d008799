import { Action } from "../engine/recording.ts";
import type { Replay } from "./replay.ts";

/** One step of a replay. */
export interface Moment {
  replay: Replay;
  step: number;
}

export const lastStep = (replay: Replay): number => replay.action.length - 1;

/** The entry of the queue that the step is about, or -1. */
export function currentEntry({ replay, step }: Moment): number {
  const action = replay.action[step];
  return action === Action.Wall || action === Action.Answer ? -1 : replay.subject[step];
}

/** The cell that the step is about, or -1. */
export function currentCell(moment: Moment): number {
  const entry = currentEntry(moment);
  return entry < 0 ? moment.replay.subject[moment.step] : moment.replay.cell[entry];
}

/** How many entries the step adds to the queue. */
export const joinedAt = ({ replay: { joined }, step }: Moment): number =>
  joined[step] - (joined[step - 1] ?? 0);

/** A cell's entries so far, oldest first. */
export function visitsOf({ replay, step }: Moment, cell: number): number[] {
  const visits: number[] = [];
  const joined = replay.joined[step];
  for (let entry = replay.first[cell]; entry >= 0 && entry < joined; entry = replay.next[entry]) {
    visits.push(entry);
  }
  return visits;
}

/** The cells from an entry back to where its search began. */
export function trailOf(replay: Replay, entry: number): number[] {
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
