import type { Board } from "../../model/board.ts";
import { casesWith } from "../../model/source.ts";
import { core } from "../../worker/core.ts";
import { LatestTask } from "../../worker/latest-task.ts";
import type { App } from "./app.ts";

const writing = new LatestTask();
let asked: object | undefined;
let written: { problem: Board["problem"]; count: number; text: string } | undefined;

/** What the judge prints for the input, with all its cases. Empty until that is known. */
export function wholeOutput(app: App, board: Board): string {
  const { problem } = board;
  const { source } = app.boards;
  const { solved, answer } = app.session;
  if (!problem.hasCases || !answer) return answer?.solved.solution.output ?? "";
  const cases = casesWith(source, board);
  const count = cases.length;
  const subject = count > 1 ? source : solved;
  if (solved && subject !== asked) {
    asked = subject;
    writing.run(async (signal) => {
      const work =
        count > 1
          ? core.call("outputOf", [problem.id, cases], { signal })
          : core.call("writeOutput", [problem.id, [solved.solution.output]]);
      // A case that cannot be solved says why on its own board.
      const text = await work.catch(() => "");
      if (signal.aborted) return;
      written = { problem, count, text };
      app.changed();
    });
  }
  // Like the answer, it may be an edit behind.
  return written?.problem === problem && written.count === count ? written.text : "";
}
