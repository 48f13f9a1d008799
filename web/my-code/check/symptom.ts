import type { Attempt } from "./result.ts";

const noAnswer = /^(-1|NO|IMPOSSIBLE)$/;
const number = /^(0|[1-9]\d{0,9})$/;

/** Whether a single number is too large or too small. No answer is larger than any. */
function errorIn({ expected, actual }: Attempt): number | undefined {
  const [wanted, given] = [expected, actual.trim()].map((text) =>
    noAnswer.test(text) ? Number.POSITIVE_INFINITY : Number(number.exec(text)?.[0]),
  );
  return Math.sign(given - wanted) || undefined;
}

/** False where two failures look so unlike that they may well have different causes. */
export function areAlike(first: Attempt, second: Attempt): boolean {
  if (first.verdict !== second.verdict) return false;
  if (first.run.ending === "crash" && second.run.ending === "crash") {
    const [one, other] = [first.run.crash, second.run.crash];
    return one.cause === other.cause && one.name === other.name && one.line === other.line;
  }
  if (first.verdict !== "wrong-answer") return true;
  const error = errorIn(first);
  if (error !== undefined && error !== errorIn(second)) return false;
  // Programs often fail on a lone cell for a reason that has nothing to do with their search.
  return (
    second.cases.length > 1 || second.cases[0].cells.length > 1 || first.cases[0].cells.length <= 2
  );
}
