import { samples } from "../../engine/generated/samples.ts";
import { problemOf } from "../../engine/problems.ts";
import { read } from "../../engine/read.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { signatureOf } from "../languages/drivers/signature.ts";
import { generatedTrials } from "./judge.ts";
import type { Trial } from "./result.ts";
import type { Runner } from "./runner.ts";

export interface Choice {
  seed: number;
  /** How many small grids to generate. */
  runs: number;
}

const casesTogether = 12;

async function sampleTrials(problem: ProblemId): Promise<Trial[]> {
  const own = samples.filter((sample) => sample.problem === problem);
  return Promise.all(
    own.map(async ({ input }, index) => {
      const { cases } = await read(problem, input);
      return { stage: "samples", name: String(index + 1), cases };
    }),
  );
}

/** Grids that have been tried alone, now in company, to show what one leaves for the next. */
function together(grids: Grid[]): Trial[] {
  // Every so-manyth grid, so that large and small ones follow each other.
  const count = Math.ceil(grids.length / casesTogether);
  return Array.from({ length: count }, (_, group) => ({
    stage: "several",
    name: "several",
    cases: grids.filter((_, at) => at % count === group),
  }));
}

/** Every trial before the largest sizes, in order. */
export async function smallTrials(
  problem: ProblemId,
  runner: Runner,
  choice: Choice,
): Promise<Trial[]> {
  const alone = [
    ...(await sampleTrials(problem)),
    ...(await generatedTrials(problem, ["edges", "gallery", "seeded"], choice)),
  ];
  const sharesProcess = signatureOf(problem)?.inClass && !runner.driverless;
  if (!sharesProcess && !problemOf(problem).hasCases) return alone;
  return [...alone, ...together(alone.flatMap(({ cases }) => cases))];
}
