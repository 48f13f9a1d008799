// The worker's half of each family: it turns an answer and a trace into what the view looks up.

import type { Board } from "../board/board.ts";
import { indexByCell, type Replay } from "../board/replay.ts";
import { largestOf } from "../board/solved.ts";
import { record } from "../engine/answer.ts";
import { mistakes } from "../engine/generated/mistakes.ts";
import {
  compare,
  type MistakeId,
  type SearchRun,
  type SideBySide,
  type TieBreaks,
} from "../engine/mistakes.ts";
import { type Problem, problemOf } from "../engine/problems.ts";
import type { Trace } from "../engine/trace.ts";
import type { Grid, ProblemId, Solution } from "../engine/types.ts";
import type { Summary } from "./common/digest.ts";
import { digest } from "./generated/digest.ts";

/** What a family's `digest.ts` exports. */
interface Digest {
  summarise(board: Board, solution: Solution): Summary | Promise<Summary>;
  /** Adds to a replay what the view looks up. */
  index?(board: Board, replay: Replay): Replay;
  /** Where a board has more to record than the one search of its grid. */
  replay?(board: Board): Promise<Replay | undefined>;
  /** Answers the view's `inquiry`. */
  inquire?(board: Board, inquiry: unknown): Promise<unknown>;
}

const digests: Record<Problem["kind"], Digest> = digest;

export const digestOf = ({ problem }: Board): Digest => digests[problem.kind];

export function replayOf(board: Board, trace: Trace, deepest?: number): Replay {
  const replay = indexByCell(board, trace, deepest);
  return digestOf(board).index?.(board, replay) ?? replay;
}

/** Undefined if the search is too large to record. */
export async function recordReplay(board: Board): Promise<Replay | undefined> {
  const { replay } = digestOf(board);
  if (replay) return replay(board);
  const trace = await record(board.problem.id, board.grid);
  return trace && replayOf(board, trace);
}

interface Replayed extends Omit<SearchRun, "trace"> {
  replay?: Replay;
}

export interface Compared extends Omit<SideBySide, "right" | "wrong"> {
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
  tieBreaks: TieBreaks,
): Promise<Compared> {
  const { right, wrong, ...verdict } = await compare(problem, mistake, grid, tieBreaks);
  // On one scale, a number has the same shade on both boards.
  const deepest = Math.max(
    ...[right, wrong].map(({ trace }) => (trace ? largestOf(trace.cost) : 0)),
  );
  const { side = "right", entry = -1 } = verdict.divergence ?? {};
  const partedIn = { right, wrong }[side].trace?.layer[entry];
  function replayed({ trace, ...run }: SearchRun): Replayed {
    const replay = trace && replayOf({ problem: problemOf(problem), grid }, trace, deepest);
    if (replay && run.recursive) replay.frontier = "calls";
    if (replay && run.queued) replay.frontier = "queue";
    if (replay) replay.partedIn = partedIn;
    return { ...run, replay };
  }
  const slow = mistakes.some(({ id, slow }) => id === mistake && slow);
  return { right: replayed(right), wrong: replayed(wrong), ...verdict, slow };
}
