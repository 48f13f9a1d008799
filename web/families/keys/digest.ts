import type { Board } from "../../board/board.ts";
import { trailOf } from "../../board/replay.ts";
import { record } from "../../engine/answer.ts";
import { summariseLayers } from "../common/digest.ts";

export const summarise = summariseLayers;

/** The way by which the search first came to a cell; empty if it had found an exit by then. */
export async function inquire({ problem, grid }: Board, cell: number): Promise<number[]> {
  const trace = await record(problem.id, grid);
  return trace ? trailOf(trace, trace.cell.indexOf(cell)) : [];
}
