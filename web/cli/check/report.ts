import type { Attempt, CheckResult, Failure, Trial } from "../../my-code/check/result.ts";
import { sizeOf, trialName } from "../../my-code/words/trials.ts";
import { adviceOn } from "./advice.ts";
import { excerpt } from "./excerpt.ts";
import type { Options } from "./options.ts";

const longestLink = 8000;
const someLines = { head: 40, tail: 0 };

const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join("\n\n");

const described = (trial: Trial): string => `${trialName(trial)}, ${sizeOf(trial.cases)}`;

const noise =
  "It writes a great deal to standard error. A judge ignores that text, but counts the time.";

export function passReport({
  problem,
  seed,
  passed,
  slowest,
  skipped,
  noisy,
}: CheckResult): string {
  const speed =
    slowest &&
    `\nThe slowest run took ${slowest.seconds.toFixed(2)} s (${described(slowest.trial)}). Compare that with the judge's own limit.`;
  const left = skipped.map(({ trial }) => `\n  ${described(trial)}`).join("");
  return paragraphs(
    `Passed ${left ? "" : "all "}${passed} grids for ${problem} (seed ${seed}).${speed ?? ""}`,
    left && `Inconclusive: on this machine, even a plain solution ran out of time on${left}`,
    noisy && noise,
    `That is evidence, not proof: the judge has other grids, and limits memory too.
To try more, change --seed or raise --runs.`,
  );
}

function headline({ verdict, cases, run, limit }: Attempt): string {
  const where =
    cases.length === 1 ? `on a ${sizeOf(cases)} grid` : `on ${cases.length} cases in one run`;
  if (run.ending === "crash") {
    const { status } = run.crash;
    return `Crash ${where}: it ${typeof status === "number" ? "exited with status" : "was ended by"} ${status}.`;
  }
  if (verdict === "wrong-answer") return `Wrong answer ${where}.`;
  if (verdict === "time-out") return `Time-out ${where}: no answer after ${limit} s.`;
  return `Endless output ${where}: it printed until it was stopped.`;
}

function origin({ passed, seed }: CheckResult, { cases, trial, minimal }: Failure): string {
  const before = passed === 0 ? "" : `passed ${passed} ${passed === 1 ? "grid" : "grids"}, then `;
  const seeded = trial.stage === "seeded" || trial.stage === "largest" ? `, seed ${seed}` : "";
  const first = `It ${before}failed on ${trialName(trial)} (${sizeOf(trial.cases)}${seeded}).`;
  if (cases === trial.cases) return first;
  if (!minimal) return `${first}\nThis is as far as it could be shrunk in time.`;
  return `${first}\nThis is a simpler ${cases.length === 1 ? "grid" : "input"} that fails too.`;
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

function cornerCaseReport(corner: Attempt): string {
  const { verdict, input, expected, actual } = corner;
  const short = { head: 4, tail: 0 };
  const outputs = `\nExpected\n${excerpt(expected, short)}\nActual\n${excerpt(actual || "(nothing)", short)}`;
  return `A corner case fails too, perhaps for another reason. ${headline(corner)}
${excerpt(input, someLines)}${verdict === "wrong-answer" ? outputs : ""}`;
}

export function failureReport(
  result: CheckResult,
  failure: Failure,
  { problem, site, link, hasJudgesStack }: Options & { link: string; hasJudgesStack: boolean },
): string {
  const { verdict, cases, input, expected, run, cornerCase } = failure;
  const isWrong = verdict === "wrong-answer";
  const actual = verdict === "endless-output" ? run.stdout.slice(0, 4096) : failure.actual;
  const anyPathWillDo = problem.output === "directions";
  const isCut = input.split("\n").length > someLines.head || cases.some(({ cols }) => cols > 40);
  // An array reads as a picture only with a row to a line.
  const picture = input.replaceAll("],[", "],\n [");

  return paragraphs(
    `${headline(failure)}\n${origin(result, failure)}`,
    `Input\n${excerpt(picture, isCut ? { head: 12, tail: 1 } : someLines)}`,
    `Expected${anyPathWillDo ? " (any shortest path will do)" : ""}\n${excerpt(expected, isCut ? { head: 6, tail: 0 } : someLines)}`,
    (isWrong || actual) &&
      `Actual\n${excerpt(actual || "(nothing)", isWrong && !isCut ? someLines : { head: 6, tail: 0 })}`,
    isWrong && !anyPathWillDo && firstDifference(expected, actual),
    run.stderr.trim() && `Standard error\n${excerpt(run.stderr, { head: 8, tail: 6 })}`,
    result.noisy && noise,
    adviceOn(problem.id, failure, hasJudgesStack),
    cornerCase && cornerCaseReport(cornerCase),
    link.length <= longestLink
      ? `See ${cases.length > 1 ? "the last case" : "it"} solved${site ? "" : ' (run "gridwave" to serve the playground)'}:\n${link}`
      : "The link to this grid is too long to print.",
    isCut && "With --json, the input, the outputs and the link are printed whole.",
  );
}
