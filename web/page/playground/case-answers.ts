import { loadExtras } from "../../element/on-demand.ts";
import type { ProblemId } from "../../engine/types.ts";
import type { Case } from "../../model/source.ts";
import { core } from "../../worker/core.ts";
import { LatestTask } from "../../worker/latest-task.ts";
import type { App } from "./app.ts";

export interface CaseAnswer {
  /** Absent if the solver refused the grid. Its board says why. */
  output?: string;
  /** Whether the judge would accept the posted answer. Absent if there is none, or it is unknown. */
  agrees?: boolean;
}

export const caseAnswers = new WeakMap<Case, CaseAnswer>();

const solving = new LatestTask();
let asked: Case[] = [];

async function answerOf(problem: ProblemId, entry: Case, signal: AbortSignal): Promise<CaseAnswer> {
  const { grid, posted } = entry;
  const { output } = (await core.call("solve", [problem, grid], { signal })).solution;
  if (posted === undefined) return { output };
  if (posted === output) return { output, agrees: true };
  // Another text may be right too, as another shortest path is.
  const agrees = await loadExtras()
    .then(({ thread }) => thread.call("diagnose", [problem, grid, posted], { signal }))
    .then(
      ({ accepted }) => accepted,
      () => undefined,
    );
  return { output, agrees };
}

/** Solves the cases one by one, in place of any that were asked for before. */
export function solveCases(app: App, problem: ProblemId, cases: Case[]): void {
  if (cases.length === asked.length && cases.every((entry, at) => entry === asked[at])) return;
  asked = cases;
  solving.run(async (signal) => {
    for (const entry of cases) {
      const answer =
        caseAnswers.get(entry) ?? (await answerOf(problem, entry, signal).catch(() => ({})));
      if (signal.aborted) return;
      caseAnswers.set(entry, answer);
      app.changed();
    }
  });
}
