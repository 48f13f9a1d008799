import type { Grid } from "../../engine/types.ts";
import { examinerOf } from "./attempt.ts";
import { type Stage, type Trial, trialsOf } from "./judge.ts";
import type { Options } from "./options.ts";
import type { Program } from "./program.ts";
import type { Progress } from "./progress.ts";
import { type Shrunk, shrink } from "./shrink.ts";

export interface Pass {
  trial: Trial;
  seconds: number;
}

export interface Finding extends Shrunk {
  /** The grid that failed first. */
  trial: Trial;
  hasJudgesStack: boolean;
}

export interface Hunt {
  passes: Pass[];
  finding?: Finding;
}

const stageWords: Record<Stage, string> = {
  samples: "Trying the samples",
  edges: "Trying the edge cases",
  gallery: "Trying the grids of classic mistakes",
  seeded: "Trying generated grids",
  largest: "Trying the largest sizes",
};

export const sizeOf = ({ rows, cols }: Grid): string => `${rows} × ${cols}`;

/** Tries grid after grid, and shrinks the first that fails. */
export async function hunt(options: Options, program: Program, progress: Progress): Promise<Hunt> {
  const problem = options.problem.id;
  const examine = examinerOf(problem, program, options.timeout);
  const trials = await trialsOf(problem, options.seed, options.runs);
  const passes: Pass[] = [];
  for (const [index, trial] of trials.entries()) {
    const detail = `${index + 1} of ${trials.length}: ${trial.name}, ${sizeOf(trial.grid)}`;
    progress.show(stageWords[trial.stage], detail);
    const attempt = await examine(trial.grid);
    if (attempt.verdict !== "passed") {
      const shrunk = await shrink(attempt, {
        problem,
        examine,
        spares: trials.slice(index + 1).map(({ grid }) => grid),
        startUp: passes[0]?.seconds,
        onProgress: (smallest) => progress.show("Shrinking a grid that fails", sizeOf(smallest)),
      });
      return { passes, finding: { ...shrunk, trial, hasJudgesStack: program.hasJudgesStack } };
    }
    passes.push({ trial, seconds: attempt.run.seconds });
  }
  return { passes };
}
