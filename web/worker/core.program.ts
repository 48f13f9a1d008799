import { answer } from "../engine/answer.ts";
import { type GridOptions, problemsThatFit, readAll, write, writeOutput } from "../engine/read.ts";
import type { Grid, ProblemId } from "../engine/types.ts";
import { boardService } from "./board-service.ts";
import { type Port, serve } from "./serve.ts";

const service = {
  ...boardService,
  readAll: (problem: ProblemId, text: string, given: GridOptions) => readAll(problem, text, given),
  problemsThatFit,
  write,
  writeOutput,

  /** What the judge prints for an input of these cases. */
  async outputOf(id: ProblemId, cases: Grid[]): Promise<string> {
    const answers: string[] = [];
    for (const grid of cases) answers.push((await answer(id, grid)).solution.output);
    return writeOutput(id, answers);
  },
};

export default function program(): Port<typeof service> {
  return serve(service);
}
