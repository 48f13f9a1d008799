import type { Board } from "../../board/board.ts";
import type { Replay } from "../../board/replay.ts";
import { largestOf, type Solved } from "../../board/solved.ts";
import { fireTone, Tone } from "../../board/tones.ts";
import type { EscapeSolution } from "../../engine/types.ts";
import type { Summary } from "../common/digest.ts";
import { waveTones, withOverview } from "../common/wave.ts";
import { firstTone } from "./clock.ts";

interface Annotated extends EscapeSolution {
  /** The cells that the runner would enter just as the fire does, in reading order. */
  ties: Int32Array;
}

export interface SolvedEscape extends Solved<Annotated> {
  /** The latest time of either. */
  latest: number;
  /** How many cells the runner comes to. */
  reached: number;
}

export interface EscapeReplay extends Replay {
  /** For each cell that the runner leaves: a neighbour that is lost by a tie, or -1. */
  tieBeside: Int32Array;
}

export function summarise(board: Board, solution: Annotated): Summary<SolvedEscape> {
  const { fire, distance } = solution;
  const [burntOut, farthest] = [largestOf(fire), largestOf(distance)];
  const tones = waveTones(board, distance, farthest);
  // A stroke waits for this loop, so it has no branch. Bare floor is 0, as is the tone for "never".
  const byTime = new Uint8Array(burntOut + 2).map((_, at) => at && fireTone(at - 1, burntOut));
  let reached = 0;
  for (let cell = 0; cell < tones.length; cell++) {
    reached += +(distance[cell] >= 0);
    tones[cell] += +(tones[cell] === Tone.Open) * byTime[fire[cell] + 1];
  }
  return { solution, latest: Math.max(burntOut, farthest), reached, tones };
}

export const index = (board: Board, replay: Replay): Replay =>
  withOverview(board, replay, firstTone);
