import { answer } from "../../engine/answer.ts";
import type { MovesSolution, Position } from "../../engine/types.ts";
import type { Board } from "../../model/board.ts";
import type { Replay } from "../../model/replay.ts";
import { withOverview } from "../common/overview.ts";
import { layeredWave } from "../common/wave.ts";

export { summarise } from "../common/layered.ts";

export const index = (board: Board, replay: Replay): Replay =>
  withOverview(board, replay, layeredWave);

/** A shortest path to a cell that is pointed at. */
export async function inquire({ problem, grid }: Board, goal: Position): Promise<Int32Array> {
  const { solution } = await answer(problem.id, { ...grid, goal });
  return (solution as MovesSolution).path;
}
