// The worker's half of each family: it turns an answer and a trace into what the view looks up.
import { mistakes } from "../engine/generated/mistakes.ts";
import {
  type Comparison,
  compare,
  type Habits,
  type MistakeId,
  type Run,
} from "../engine/mistakes.ts";
import { type Problem, problemOf } from "../engine/problems.ts";
import { record } from "../engine/record.ts";
import type { Trace } from "../engine/trace.ts";
import type { Grid, ProblemId, Solution } from "../engine/types.ts";
import type { Board } from "../model/board.ts";
import { indexByCell, type Replay } from "../model/replay.ts";
import { largestOf, type Solved } from "../model/solved.ts";
import { digest } from "./generated/digest.ts";

/** What a family's `digest.ts` exports. */
interface Digest {
  summarise(board: Board, solution: Solution): Promise<Omit<Solved, "messages">>;
  index(board: Board, replay: Replay): Replay;
  /** Where a board has more to record than the one search of its grid. */
  replay?(board: Board): Promise<Replay | undefined>;
  /** Answers the view's `inquiry`. */
  inquire?(board: Board, inquiry: unknown): Promise<unknown>;
}

const digests: Record<Problem["kind"], Digest> = digest;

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

export interface Replayed extends Omit<Run, "trace"> {
  replay?: Replay;
}

export interface Compared extends Omit<Comparison, "right" | "wrong"> {
  right: Replayed;
  wrong: Replayed;
  /** The mistake gives the right answer, too slowly. */
  slow: boolean;
}

/** The right search and a classic mistake, on one grid. */
export async function recordComparison(
  problem: ProblemId,
  mistake: MistakeId,
  grid: Grid,
  habits: Habits,
): Promise<Compared> {
  const { right, wrong, ...verdict } = await compare(problem, mistake, grid, habits);
  // On one scale, a number has the same shade on both boards.
  const deepest = Math.max(
    ...[right, wrong].map(({ trace }) => (trace ? largestOf(trace.cost) : 0)),
  );
  function replayed({ trace, ...run }: Run): Replayed {
    const replay = trace && replayOf({ problem: problemOf(problem), grid }, trace, deepest);
    if (replay && run.recursive) replay.frontier = "calls";
    if (replay && run.queued) replay.frontier = "queue";
    return { ...run, replay };
  }
  const slow = mistakes.some(({ id, slow }) => id === mistake && slow);
  return { right: replayed(right), wrong: replayed(wrong), ...verdict, slow };
}
