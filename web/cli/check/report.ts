import { answer } from "../../engine/answer.ts";
import { linkTo } from "../site-link.ts";
import { adviceOn } from "./advice.ts";
import type { Attempt } from "./attempt.ts";
import { excerpt } from "./excerpt.ts";
import { type Finding, type Pass, sizeOf } from "./hunt.ts";
import type { Options } from "./options.ts";
import { suspectsOf } from "./suspects.ts";

/** The same result for a person, and for `--json`. */
export interface Report {
  text: string;
  facts: object;
}

const longestLink = 8000;
const someLines = { head: 40, tail: 0 };

const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join("\n\n");

export function passReport({ problem, seed }: Options, passes: Pass[]): Report {
  const { trial, seconds } = passes.reduce((a, b) => (b.seconds > a.seconds ? b : a));
  return {
    facts: { verdict: "passed", problem: problem.id, seed, passed: passes.length },
    text: paragraphs(
      `Passed all ${passes.length} grids for ${problem.id} (seed ${seed}).
The slowest run took ${seconds.toFixed(2)} s (${trial.name}, ${sizeOf(trial.grid)}). Compare that with the judge's own limit.`,
      `That is evidence, not proof: the judge has other grids, and limits memory too.
To try more, change --seed or raise --runs.`,
    ),
  };
}

function headline({ verdict, grid, run, limit }: Attempt): string {
  const where = `on a ${sizeOf(grid)} grid`;
  if (verdict === "wrong-answer") return `Wrong answer ${where}.`;
  if (verdict === "endless-output")
    return `Endless output ${where}: it printed until it was stopped.`;
  if (verdict === "time-out") return `Time-out ${where}: no answer after ${limit} s.`;
  const how = typeof run.status === "number" ? "exited with status" : "was ended by";
  return `Crash ${where}: it ${how} ${run.status}.`;
}

function origin({ failure, trial, finished }: Finding, passed: number, seed: number): string {
  const before = passed === 0 ? "" : `passed ${passed} ${passed === 1 ? "grid" : "grids"}, then `;
  const seeded = trial.stage === "seeded" || trial.stage === "largest" ? `, seed ${seed}` : "";
  const first = `It ${before}failed on ${trial.name} (${sizeOf(trial.grid)}${seeded}).`;
  if (failure.grid === trial.grid) return first;
  return `${first}\n${finished ? "This is a simpler grid that fails too." : "This is as far as it could be shrunk in time."}`;
}

/** Where two outputs part, if they are too long to compare by eye. */
function firstDifference(expected: string, actual: string): string | undefined {
  if (expected.length < 60) return undefined;
  const lines = actual.split("\n").map((line) => line.trimEnd());
  const wanted = expected.split("\n");
  const line = wanted.findIndex((text, at) => text !== lines[at]);
  if (line < 0) return `Its output should end after line ${wanted.length}.`;
  const column = [...wanted[line], "\n"].findIndex((symbol, at) => symbol !== lines[line]?.[at]);
  return `They first differ at line ${line + 1}, column ${Math.min(column, wanted[line].length) + 1}.`;
}

export async function failureReport(
  options: Options,
  passes: Pass[],
  finding: Finding,
): Promise<Report> {
  const { problem, seed, site } = options;
  const { verdict, grid, input, run } = finding.failure;
  const isWrong = verdict === "wrong-answer";
  const expected = (await answer(problem.id, grid)).solution.output;
  const actual = (verdict === "endless-output" ? run.stdout.slice(0, 4096) : run.answer).trimEnd();
  const passed = passes.map(({ trial }) => trial.grid);
  const suspects = isWrong ? await suspectsOf(problem.id, grid, actual, passed) : undefined;
  const link = await linkTo(site, { problem: problem.id, grid, mistake: suspects?.prime });
  const anyPathWillDo = problem.output === "directions";
  const isCut = grid.rows >= someLines.head || grid.cols > 40;
  // An array reads as a picture only with a row to a line.
  const picture = input.replaceAll("],[", "],\n [");

  const text = paragraphs(
    `${headline(finding.failure)}\n${origin(finding, passed.length, seed)}`,
    `Input\n${excerpt(picture, isCut ? { head: 12, tail: 1 } : someLines)}`,
    `Expected${anyPathWillDo ? " (any shortest path will do)" : ""}\n${excerpt(expected, isCut ? { head: 6, tail: 0 } : someLines)}`,
    (isWrong || actual) &&
      `Actual\n${excerpt(actual || "(nothing)", isWrong && !isCut ? someLines : { head: 6, tail: 0 })}`,
    isWrong && !anyPathWillDo && firstDifference(expected, actual),
    run.stderr.trim() && `Standard error\n${excerpt(run.stderr, { head: 8, tail: 6 })}`,
    suspects ? suspects.text : adviceOn(problem.id, finding),
    link.length <= longestLink
      ? `See it solved${site ? "" : ' (run "gridwave" to serve the playground)'}:\n${link}`
      : "The link to this grid is too long to print.",
    isCut && "With --json, the input, the outputs and the link are printed whole.",
  );
  const facts = {
    verdict,
    problem: problem.id,
    seed,
    passed: passed.length,
    input,
    expected,
    actual,
    link,
    mistakes: suspects?.mistakes ?? [],
    stderr: run.stderr.slice(-4096),
  };
  return { text, facts };
}
