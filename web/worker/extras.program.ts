import { answer } from "../engine/answer.ts";
import { generate } from "../engine/generate.ts";
import { mistakes } from "../engine/generated/mistakes.ts";
import {
  type Comparison,
  compare,
  diagnose,
  galleryGrid,
  type Habits,
  type MistakeId,
  type Run,
} from "../engine/mistakes.ts";
import { problemOf } from "../engine/problems.ts";
import type { Grid, ProblemId } from "../engine/types.ts";
import { replayOf } from "../families/digests.ts";
import type { Replay } from "../model/replay.ts";
import { largestOf } from "../model/solved.ts";
import { isAllowed } from "../my-code/check/judge.ts";
import { type Port, serve } from "./serve.ts";

export interface Replayed extends Omit<Run, "trace"> {
  replay?: Replay;
}

export interface Compared extends Omit<Comparison, "right" | "wrong"> {
  right: Replayed;
  wrong: Replayed;
  /** The mistake gives the right answer, too slowly. */
  slow: boolean;
}

const service = {
  generate,
  galleryGrid,
  diagnose,
  isAllowed,

  async output(problem: ProblemId, grid: Grid): Promise<string> {
    return (await answer(problem, grid)).solution.output;
  },

  async compare(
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
  },
};

export default function program(): Port<typeof service> {
  return serve(service);
}
