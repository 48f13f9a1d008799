import judgesSamples from "../../../tests/cases/samples.json" with { type: "json" };
import create, { packed } from "../../engine/generated/judge.js";
import { lazyModule } from "../../engine/module.ts";
import { read } from "../../engine/read.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";

/** `cpp/judge`, which only this command loads. */
const callJudge = lazyModule(create, packed);

export type Stage = "samples" | "edges" | "gallery" | "seeded" | "largest";

export interface Trial {
  stage: Stage;
  /** What the grid looks like, such as "a maze". */
  name: string;
  grid: Grid;
}

/** All of the judge's samples; the page's examples have only some of them. */
async function samples(problem: ProblemId): Promise<Trial[]> {
  const own = judgesSamples.filter((sample) => sample.problem === problem);
  return Promise.all(
    own.map(async ({ input }, index) => {
      const { grid } = await read(problem, input);
      return { stage: "samples", name: `sample ${index + 1}`, grid };
    }),
  );
}

/** Every grid to try, in order. Each keeps the judge's promises. */
export async function trialsOf(problem: ProblemId, seed: number, runs: number): Promise<Trial[]> {
  return [
    ...(await samples(problem)),
    ...(await callJudge<Trial[]>("trials", problem, seed, runs)),
  ];
}

export function accepts(problem: ProblemId, grid: Grid, output: string): Promise<boolean> {
  return callJudge("accepts", problem, grid, output);
}

/** The first simpler grid from step `from` on, boldest first; undefined after the last step. */
export function simpler(
  problem: ProblemId,
  grid: Grid,
  from: number,
): Promise<{ grid: Grid; step: number } | undefined> {
  return callJudge("simpler", problem, grid, from);
}
