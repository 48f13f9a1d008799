import { answer, type SumHouse, sumHouse } from "../engine/answer.ts";
import { inspectLand } from "../engine/land.ts";
import { problemOf } from "../engine/problems.ts";
import { type GridOptions, read, write } from "../engine/read.ts";
import { record } from "../engine/record.ts";
import type { Grid, PathSolution, ProblemId } from "../engine/types.ts";
import { decodeLink, encodeLink } from "../state/link.ts";
import { indexRecording, type Replay } from "../state/replay.ts";
import { type Solved, summarise } from "../state/solved.ts";
import { inWorker, type Port, portTo, serve, type Watch } from "./serve.ts";
import { Thread } from "./thread.ts";

const mostHelpers = 3;

let crew: Thread<{ sumHouse: SumHouse }>[] | undefined;

/** More workers from this worker's own script, one for each spare core. They end when it does. */
function helpers(): SumHouse[] {
  const spare = inWorker ? Math.min(mostHelpers, navigator.hardwareConcurrency - 1) : 0;
  crew ??= Array.from(
    { length: spare },
    () => new Thread(() => portTo({ sumHouse }), location.href),
  );
  return crew.map((thread) => (grid, slice) => thread.call("sumHouse", [grid, slice]));
}

const service = {
  read: (problem: ProblemId, text: string, given: GridOptions) => read(problem, text, given),
  write,
  encodeLink,
  decodeLink,
  inspectLand,
  sumHouse,

  async solve(problem: ProblemId, grid: Grid, watch?: Watch): Promise<Solved> {
    return summarise(
      { problem: problemOf(problem), grid },
      await answer(problem, grid, { ...watch, helpers }),
    );
  },

  /** The path alone, which is all that pointing at a cell needs. */
  async route(problem: ProblemId, grid: Grid): Promise<Int32Array> {
    return ((await answer(problem, grid)).solution as PathSolution).path;
  },

  async replay(problem: ProblemId, grid: Grid): Promise<Replay | undefined> {
    const recording = await record(problem, grid);
    return recording && indexRecording(problemOf(problem), grid, recording);
  },
};

export default function program(): Port<typeof service> {
  return serve(service);
}
