// A tiny grid matches many mistakes by chance, so a hint must predict what the program does next.
import { outputOf } from "../../engine/answer.ts";
import { exposes, generatedTrials, likeness, predicts } from "../../engine/judge.ts";
import { diagnose, type MistakeId } from "../../engine/mistakes.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import type { Examiner } from "./examiner.ts";
import type { Attempt, Failure, Slip } from "./result.ts";
import { emptyCase, ownAnswer } from "./whole-input.ts";

export interface Hints {
  mistakes: MistakeId[];
  slip?: Slip;
}

/** Of each kind: grids with different answers, and grids that expose one mistake. */
const probesOfAKind = 6;

/** Ordinary grids, whatever the user's seed, with no corner case among them. */
async function probePool(problem: ProblemId): Promise<Grid[]> {
  const trials = await generatedTrials(problem, ["gallery", "seeded"], { seed: 0, runs: 120 });
  return trials.map(({ cases }) => cases[0]).filter(({ cells }) => cells.length > 1);
}

async function firstFew(pool: Grid[], wanted: (grid: Grid) => Promise<boolean>): Promise<Grid[]> {
  const found: Grid[] = [];
  for (const grid of pool) {
    if (found.length < probesOfAKind && (await wanted(grid))) found.push(grid);
  }
  return found;
}

/** Grids that no program gets right by printing the same each time. */
function variedGrids(problem: ProblemId, pool: Grid[]): Promise<Grid[]> {
  const answers = new Set<string>();
  return firstFew(pool, async (grid) => {
    const before = answers.size;
    return answers.add(await outputOf(problem, [grid])).size > before;
  });
}

/** Those of the mistakes that could have printed what the program did. */
export async function predicting(
  problem: ProblemId,
  mistakes: MistakeId[],
  { cases, run, actual }: Attempt,
): Promise<MistakeId[]> {
  if (run.ending !== "finished") return [];
  const answer = await ownAnswer(problem, actual);
  const fits = await Promise.all(mistakes.map((id) => predicts(problem, id, cases[0], answer)));
  return mistakes.filter((_, at) => fits[at]);
}

export async function soleMatch(
  problem: ProblemId,
  [mistake, ...others]: MistakeId[],
  { cases, actual }: Attempt,
): Promise<Failure["match"]> {
  if (!mistake || others.length > 0) return undefined;
  const { tieBreaks } = await diagnose(problem, cases[0], await ownAnswer(problem, actual));
  return { mistake, ...tieBreaks[mistake] };
}

async function earnedMistakes(
  examiner: Examiner,
  suspects: MistakeId[],
  pool: Grid[],
): Promise<MistakeId[]> {
  const { problem } = examiner;
  const tried = new Set<Grid>();
  let left = suspects;
  async function probe(grids: Grid[]): Promise<void> {
    for (const grid of grids) {
      if (left.length === 0 || tried.has(grid)) continue;
      tried.add(grid);
      left = await predicting(problem, left, await examiner.tryOnce([grid]));
    }
  }
  await probe(await variedGrids(problem, pool));
  for (const suspect of suspects) {
    if (!left.includes(suspect)) continue;
    await probe(await firstFew(pool, (grid) => exposes(problem, suspect, grid)));
  }
  // Of two that are left, the one that goes wrong on fewer grids may still be told from the other.
  for (const [one, other] of left.flatMap((a) => left.map((b) => [a, b]))) {
    if (one === other || !left.includes(one) || !left.includes(other)) continue;
    const parts = async (grid: Grid) =>
      (await exposes(problem, one, grid)) && !(await exposes(problem, other, grid));
    await probe(await firstFew(pool, parts));
  }
  return left;
}

async function hasAnswerAmongText({ verdict, expected, actual }: Attempt): Promise<boolean> {
  if (verdict !== "wrong-answer") return verdict === "passed";
  return (await likeness(actual, expected)).holdsAnswer;
}

async function printsDebugText(
  examiner: Examiner,
  failure: Attempt,
  pool: Grid[],
): Promise<boolean> {
  if (!(await hasAnswerAmongText(failure))) return false;
  for (const grid of await variedGrids(examiner.problem, pool)) {
    if (!(await hasAnswerAmongText(await examiner.tryOnce([grid])))) return false;
  }
  return true;
}

/** What explains a wrong answer to one case, and holds on further grids too. */
export async function hintsFor(examiner: Examiner, failure: Attempt): Promise<Hints> {
  const { verdict, cases, actual } = failure;
  if (verdict !== "wrong-answer" || cases.length > 1) return { mistakes: [] };
  const answer = await ownAnswer(examiner.problem, actual);
  const { matches, misspaced } = await diagnose(examiner.problem, cases[0], answer);
  if (misspaced) return { mistakes: [], slip: { kind: "spacing" } };
  const pool = await probePool(examiner.problem);
  // It may also loop for ever on some grid, and no hint is worth the whole limit.
  const seconds = Math.max(1, 20 * failure.run.seconds);
  const prober: Examiner = { ...examiner, tryOnce: (cases) => examiner.tryOnce(cases, seconds) };
  const mistakes = await earnedMistakes(prober, matches, pool);
  const isDebugText = mistakes.length === 0 && (await printsDebugText(prober, failure, pool));
  return { mistakes, slip: isDebugText ? { kind: "debug-output" } : undefined };
}

/** Why cases fail together, if each is right alone. */
export async function slipBetweenCases(
  examiner: Examiner,
  { verdict, cases, expected, actual, limit, padding, wrongCase }: Attempt,
): Promise<Slip | undefined> {
  if (wrongCase !== undefined) {
    // The fault may lie in the wrong case's place, so it stays there while those before are emptied.
    const first = cases.map((grid, at) =>
      padding + at < wrongCase ? emptyCase(examiner.problem) : grid,
    );
    const again = await examiner.tryOnce(first);
    const isRight = again.verdict === "passed" || (again.wrongCase ?? 0) > wrongCase;
    return isRight ? { kind: "kept-state" } : undefined;
  }
  let seconds = 0;
  for (const grid of cases) {
    const alone = await examiner.tryOnce([grid]);
    if (alone.verdict !== "passed") return undefined;
    seconds += alone.run.seconds;
  }
  // Cases that are each slow run out of time together, with nothing kept.
  if (verdict === "time-out" && seconds > limit / 4) return undefined;
  if (verdict !== "wrong-answer") return { kind: "kept-state" };
  const { sameButForSpacing, asManyLines } = await likeness(actual, expected);
  if (sameButForSpacing) return { kind: "spacing" };
  // With too few answers, it more likely never read the later cases.
  return asManyLines ? { kind: "kept-state" } : undefined;
}
