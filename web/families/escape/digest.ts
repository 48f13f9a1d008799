import type { EscapeSolution } from "../../engine/types.ts";
import type { Board } from "../../model/board.ts";
import type { Replay } from "../../model/replay.ts";
import { largestOf, type Solved } from "../../model/solved.ts";
import { fireTone, Tone } from "../../model/tones.ts";
import { withOverview } from "../common/overview.ts";
import { waveTones } from "../common/wave.ts";
import { firstTone } from "./clock.ts";

export interface SolvedEscape extends Solved<EscapeSolution> {
  /** The latest time of either. */
  latest: number;
  /** How many cells the runner comes to. */
  reached: number;
  /** The cells that the runner would enter just as the fire does, in reading order. */
  ties: Int32Array;
}

export async function summarise(
  board: Board,
  solution: EscapeSolution,
): Promise<Omit<SolvedEscape, "messages">> {
  const { fire, distance } = solution;
  const { cols } = board.grid;
  const [burntOut, farthest] = [largestOf(fire), largestOf(distance)];
  const tones = waveTones(board, distance, farthest);
  const ties: number[] = [];
  let reached = 0;
  for (let cell = 0; cell < tones.length; cell++) {
    reached += +(distance[cell] >= 0);
    if (tones[cell] !== Tone.Open || fire[cell] < 0) continue;
    tones[cell] = fireTone(fire[cell], burntOut);
    const before = fire[cell] - 1;
    const isTie =
      (cell >= cols && distance[cell - cols] === before) ||
      (cell + cols < tones.length && distance[cell + cols] === before) ||
      (distance[cell - 1] === before && cell % cols > 0) ||
      (distance[cell + 1] === before && (cell + 1) % cols > 0);
    if (isTie) ties.push(cell);
  }
  const latest = Math.max(burntOut, farthest);
  return { solution, latest, reached, ties: Int32Array.from(ties), tones };
}

export const index = (board: Board, replay: Replay): Replay =>
  withOverview(board, replay, firstTone);
