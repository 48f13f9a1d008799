import { outputOf } from "../../engine/answer.ts";
import { accepts, countStates, inputOf } from "../../engine/judge.ts";
import { problemOf } from "../../engine/problems.ts";
import { read } from "../../engine/read.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { readResults, signatureOf, writeCalls } from "../languages/driver.ts";
import { judgeOf } from "../languages/judge.ts";
import { deepest, withExcess } from "./excess.ts";
import type { Attempt, Verdict } from "./result.ts";
import { inconclusive, type Run, type RunLimits, type Runner } from "./runner.ts";
import { wholeInput, wrongCaseIn } from "./whole-input.ts";

export const cellsIn = (cases: Grid[]): number =>
  cases.reduce((sum, { cells }) => sum + cells.length, 0);

/** On such grids, a program that takes long is stuck rather than slow. */
export const areSmall = (cases: Grid[]): boolean =>
  cases.every(({ cells }) => cells.length <= 1000);

/** A small grid fits in any stack. On a larger one, a crash for want of stack proves nothing. */
function withStackExcused(run: Run, runner: Runner, cases: Grid[]): Run {
  if (run.ending !== "crash" || areSmall(cases) || !runner.mayLackStack?.(run.crash)) return run;
  const { crash, ...rest } = run;
  return { ...rest, ...inconclusive({ reason: "stack", depth: crash.depth, line: crash.line }) };
}

async function verdictOn(
  problem: ProblemId,
  { cases, expected, actual, run }: Omit<Attempt, "verdict">,
): Promise<Verdict> {
  // A slow language prints for ever without reaching the cap in time.
  if (run.ending === "time-out" && areSmall(cases) && run.stdout.length > 2 ** 18) {
    return "endless-output";
  }
  if (run.ending !== "finished") return run.ending;
  return (await accepts(problem, cases, actual, expected)) ? "passed" : "wrong-answer";
}

/** Runs the program once, on these cases, and judges it. */
export async function attempt(
  problem: ProblemId,
  runner: Runner,
  cases: Grid[],
  { seconds, signal }: RunLimits,
): Promise<Attempt> {
  signal?.throwIfAborted();
  const signature = runner.driverless ? undefined : signatureOf(problem);
  const whole = wholeInput(problem, cases);
  const input = await inputOf(problem, whole);
  // The free board has choices that its text cannot give, and a program is held only to the text.
  const asked = problemOf(problem).hasJudge ? whole : (await read(problem, input)).cases;
  const expected = await outputOf(problem, asked);
  // LeetCode makes a call for each case, and Programmers one in all.
  const calls = signature?.inClass ? cases.map((grid) => inputOf(problem, [grid])) : [input];
  const stdin = signature
    ? writeCalls(signature, await Promise.all(calls), expected)
    : `${input}\n`;
  // Far more than any right answer takes. A function may print what it likes, within reason.
  const outputBytes = signature ? 2 ** 26 : 2 ** 20 + 16 * cellsIn(cases);
  const counts = await Promise.all(cases.map((grid) => countStates(problem, grid)));
  const states = counts.reduce((sum, count) => sum + count);
  const ran = await runner.run(stdin, { seconds, signal, outputBytes, depth: deepest(states) });
  const excused = withStackExcused(ran, runner, cases);
  const run = withExcess(excused, states, judgeOf(problem).memoryMegabytes);
  const { results, printed } = signature
    ? readResults(run.stdout)
    : { results: run.stdout, printed: "" };
  const facts = {
    cases,
    input,
    expected,
    actual: results.trimEnd(),
    printed,
    padding: whole.length - cases.length,
    wrongCase: wrongCaseIn(problem, results.trimEnd(), expected),
    run,
    limit: seconds,
    states,
  };
  return { verdict: await verdictOn(problem, { ...facts, cases: asked }), ...facts };
}
