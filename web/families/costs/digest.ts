import { answer } from "../../engine/answer.ts";
import type { CostsSolution, Position } from "../../engine/types.ts";
import type { Board } from "../../model/board.ts";
import type { Replay } from "../../model/replay.ts";
import { largestOf, type Solved } from "../../model/solved.ts";
import { Tone } from "../../model/tones.ts";
import { withOverview } from "../common/overview.ts";
import { plainWave, waveTones } from "../common/wave.ts";

export interface SolvedCosts extends Solved<CostsSolution> {
  dearest: number;
}

export async function summarise(
  board: Board,
  solution: CostsSolution,
): Promise<Omit<SolvedCosts, "messages">> {
  const dearest = largestOf(solution.cost);
  const tones = waveTones(board, solution.cost, dearest);
  for (const cell of solution.path) if (tones[cell] === Tone.Wall) tones[cell] = Tone.Broken;
  return { solution, dearest, tones };
}

export const index = (board: Board, replay: Replay): Replay =>
  withOverview(board, replay, plainWave);

/** The cheapest path to a cell that is pointed at. */
export async function inquire({ problem, grid }: Board, goal: Position): Promise<Int32Array> {
  const { solution } = await answer(problem.id, { ...grid, goal });
  return (solution as CostsSolution).path;
}
