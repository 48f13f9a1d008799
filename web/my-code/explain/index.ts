import type { Grid } from "../../engine/types.ts";
import { linesOf } from "../check/attempt.ts";
import { accepts, expectedOf } from "../check/judge.ts";
import { limits } from "../languages/tracers/limits.ts";
import { assemble } from "./assemble.ts";
import { lessonGrids, opened } from "./lessons.ts";
import { learn } from "./meaning.ts";
import type { TracedRun } from "./run.ts";
import { best, mean } from "./tally.ts";
import { readTrace } from "./trace.ts";
import { truthOf } from "./truth.ts";
import type { Replay, ReplayRequest } from "./types.ts";

export interface Replayer {
  /**
   * `output` is what the untraced program printed on this grid; undefined if it did not finish.
   * Gives nothing if the traced run printed something else, or left no trace.
   */
  replay(grid: Grid, output: string | undefined): Promise<Replay | undefined>;
  /** The small grid on which the program makes the most visits for each of the solver's. */
  slowest(): Promise<Replay | undefined>;
}

/** Lessons go on until this many are answered rightly, or this many have been tried. */
const lessons = { right: 5, most: 9 };

/** Replays one program. Its first replay also runs it on a few small grids, to learn its ways. */
export function createReplayer({
  problem,
  language,
  source,
  run,
  signal,
}: ReplayRequest): Replayer {
  const lineCount = source.split(/\r\n?|\n/).length;

  async function traced(grid: Grid): Promise<TracedRun | undefined> {
    signal?.throwIfAborted();
    const { output, log, timedOut = false } = await run(grid);
    const trace = readTrace(log, lineCount);
    if (!trace) return undefined;
    trace.capped ||= timedOut;
    const isRight = output !== undefined && (await accepts(problem, grid, output));
    const expected = await expectedOf(problem, [grid]);
    return { grid, trace, output, expected, isRight, truth: await truthOf(problem, grid) };
  }

  async function study() {
    const runs: TracedRun[] = [];
    let unfinished = 0;
    for (const grid of (await lessonGrids(problem)).slice(0, lessons.most)) {
      const lesson = await traced(grid);
      if (lesson) runs.push(lesson);
      // A program that runs away costs the whole time limit on each grid.
      if (!lesson || lesson.trace.capped) unfinished++;
      if (unfinished === 2 || runs.filter(({ isRight }) => isRight).length === lessons.right) break;
    }
    return { runs, meaning: learn(source, runs) };
  }

  let studied: Awaited<ReturnType<typeof study>> | undefined;

  return {
    async replay(grid, output) {
      const own = await traced(grid);
      const textOf = (printed?: string) => printed && linesOf(printed).join("\n");
      if (!own || textOf(own.output) !== textOf(output)) return undefined;
      studied ??= await study();
      const replay = assemble(
        studied.runs.length > 0 ? studied.meaning : learn(source, [own]),
        own,
        language,
      );
      // Of a larger grid, a table or a queue may have been logged only in part.
      const isWhole = Math.max(grid.rows, grid.cols) < limits.corner - 1;
      return isWhole ? replay : { ...replay, place: undefined };
    },

    async slowest() {
      studied ??= await study();
      const { runs, meaning } = studied;
      const open = runs.length > 0 ? await traced(await opened(problem, runs[0].grid)) : undefined;
      const replays = [...runs, ...(open ? [open] : [])].map((run) =>
        assemble(meaning, run, language),
      );
      const excess = ({ visits }: Replay) =>
        visits ? mean([...visits.own]) / mean([...visits.right]) : 0;
      const slowest = best(replays, excess);
      return slowest && { ...slowest, place: undefined };
    },
  };
}
