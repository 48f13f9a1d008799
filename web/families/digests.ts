// The worker's half of each family: it turns an answer and a trace into what the view looks up.
import type { Problem } from "../engine/problems.ts";
import { record } from "../engine/record.ts";
import type { Trace } from "../engine/trace.ts";
import type { Solution } from "../engine/types.ts";
import type { Board } from "../model/board.ts";
import { indexByCell, type Replay } from "../model/replay.ts";
import type { Solved } from "../model/solved.ts";
import * as costs from "./costs/digest.ts";
import * as escapes from "./escape/digest.ts";
import * as free from "./free/digest.ts";
import * as groupings from "./groupings/digest.ts";
import * as house from "./house/digest.ts";
import * as keys from "./keys/digest.ts";
import * as moves from "./moves/digest.ts";
import * as path from "./path/digest.ts";
import * as regions from "./regions/digest.ts";
import * as spread from "./spread/digest.ts";

/** What `views/<kind>/digest.ts` exports. */
interface Digest {
  summarise(board: Board, solution: Solution): Promise<Omit<Solved, "messages">>;
  index(board: Board, replay: Replay): Replay;
  /** Where a board has more to record than the one search of its grid. */
  replay?(board: Board): Promise<Replay | undefined>;
  /** Answers the view's `inquiry`. */
  inquire?(board: Board, inquiry: unknown): Promise<unknown>;
}

const digests: Record<Problem["kind"], Digest> = {
  path,
  regions,
  groupings,
  house,
  spread,
  escape: escapes,
  moves,
  costs,
  keys,
  free,
};

export const digestOf = ({ problem }: Board): Digest => digests[problem.kind];

export const replayOf = (board: Board, trace: Trace, deepest?: number): Replay =>
  digestOf(board).index(board, indexByCell(board, trace, deepest));

/** Undefined if the search is too large to record. */
export async function recordReplay(board: Board): Promise<Replay | undefined> {
  const { replay } = digestOf(board);
  if (replay) return replay(board);
  const trace = await record(board.problem.id, board.grid);
  return trace && replayOf(board, trace);
}
