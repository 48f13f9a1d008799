import type { Board } from "../../board/board.ts";
import type { Replay } from "../../board/replay.ts";
import { largestOf, type Solved } from "../../board/solved.ts";
import { Tone } from "../../board/tones.ts";
import type { CostsSolution } from "../../engine/types.ts";
import { pathTo, type Summary } from "../common/digest.ts";
import { plainWave, waveTones, withOverview } from "../common/wave.ts";

export interface SolvedCosts extends Solved<CostsSolution> {
  dearest: number;
}

export function summarise(board: Board, solution: CostsSolution): Summary<SolvedCosts> {
  const dearest = largestOf(solution.cost);
  const tones = waveTones(board, solution.cost, dearest);
  for (const cell of solution.path) if (tones[cell] === Tone.Wall) tones[cell] = Tone.Broken;
  return { solution, dearest, tones };
}

export const index = (board: Board, replay: Replay): Replay =>
  withOverview(board, replay, plainWave);

export const inquire = pathTo;
