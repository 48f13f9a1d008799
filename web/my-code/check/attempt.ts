import { problemOf } from "../../engine/problems.ts";
import { read } from "../../engine/read.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { readResults, writeCalls } from "../languages/drivers/protocol.ts";
import { signatureOf } from "../languages/drivers/signature.ts";
import { accepts, expectedOf, inputOf } from "./judge.ts";
import type { Attempt, Verdict } from "./result.ts";
import type { RunLimits, Runner } from "./runner.ts";

export const cellsIn = (cases: Grid[]): number =>
  cases.reduce((sum, { cells }) => sum + cells.length, 0);

/** On such grids, a program that takes long is stuck rather than slow. */
export const areSmall = (cases: Grid[]): boolean =>
  cases.every(({ cells }) => cells.length <= 1000);

/** The lines that a judge compares: it ignores the spaces at their ends. */
export const linesOf = (text: string): string[] =>
  text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());

/** What a runner gets: the judge's input, or the calls for a driver. */
export async function stdinFor(problem: ProblemId, cases: Grid[]): Promise<string> {
  const signature = signatureOf(problem);
  if (!signature) return `${await inputOf(problem, cases)}\n`;
  return writeCalls(signature, await Promise.all(cases.map((grid) => inputOf(problem, [grid]))));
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
  if (linesOf(actual).join("\n") === expected) return "passed";
  // Only judges of one case allow more than one answer.
  if (cases.length > 1 || problemOf(problem).hasCases) return "wrong-answer";
  return (await accepts(problem, cases[0], actual)) ? "passed" : "wrong-answer";
}

/** Runs the program once, on these cases, and judges it. */
export async function attempt(
  problem: ProblemId,
  runner: Runner,
  cases: Grid[],
  { seconds, signal }: RunLimits,
): Promise<Attempt> {
  signal?.throwIfAborted();
  const isCalled = signatureOf(problem) !== undefined && !runner.driverless;
  const input = await inputOf(problem, cases);
  const stdin = isCalled ? await stdinFor(problem, cases) : `${input}\n`;
  // Far more than any right answer takes. A function may print what it likes, within reason.
  const outputBytes = isCalled ? 2 ** 26 : 2 ** 20 + 16 * cellsIn(cases);
  const run = await runner.run(stdin, { seconds, signal, outputBytes });
  const { results, printed } = isCalled
    ? readResults(run.stdout)
    : { results: run.stdout, printed: "" };
  // The free board has choices that its text cannot give, and a program is held only to the text.
  const asked = problemOf(problem).hasJudge ? cases : (await read(problem, input)).cases;
  const expected = await expectedOf(problem, asked);
  const facts = { cases, input, expected, actual: results.trimEnd(), printed, run, limit: seconds };
  return { verdict: await verdictOn(problem, { ...facts, cases: asked }), ...facts };
}
