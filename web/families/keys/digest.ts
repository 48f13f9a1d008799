import { record } from "../../engine/record.ts";
import type { Board } from "../../model/board.ts";
import { trailOf } from "../../model/moment.ts";
import type { Replay } from "../../model/replay.ts";

export { summarise } from "../common/layered.ts";

export const index = (_board: Board, replay: Replay): Replay => replay;

/** The way by which the search first came to a cell; empty if it had found an exit by then. */
export async function inquire({ problem, grid }: Board, cell: number): Promise<number[]> {
  const trace = await record(problem.id, grid);
  return trace ? trailOf(trace, trace.cell.indexOf(cell)) : [];
}
