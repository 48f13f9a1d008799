import type { MistakeId } from "../content/mistakes.ts";
import { generate } from "../engine/generate.ts";
import { mistakes } from "../engine/generated/mistakes.ts";
import { compare, diagnose, galleryGrid, type Run } from "../engine/mistakes.ts";
import { problemOf } from "../engine/problems.ts";
import type { Grid, ProblemId } from "../engine/types.ts";
import { indexRecording, type Replay } from "../state/replay.ts";
import { type Port, serve } from "./serve.ts";

export interface Replayed extends Omit<Run, "recording"> {
  replay?: Replay;
}

export interface Compared {
  right: Replayed;
  wrong: Replayed;
  /** The step at which the two part, or -1. */
  parting: number;
  /** The mistake gives the right answer, too slowly. */
  slow: boolean;
}

const service = {
  generate,
  galleryGrid,
  diagnose,

  async compare(problem: ProblemId, mistake: MistakeId, grid: Grid): Promise<Compared> {
    const { right, wrong, parting } = await compare(problem, mistake, grid);
    const replayed = ({ recording, ...run }: Run): Replayed => ({
      ...run,
      replay: recording && indexRecording(problemOf(problem), grid, recording),
    });
    const slow = mistakes.some(({ id, slow }) => id === mistake && slow);
    return { right: replayed(right), wrong: replayed(wrong), parting, slow };
  },
};

export default function program(): Port<typeof service> {
  return serve(service);
}
