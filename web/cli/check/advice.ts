import { mistakeWords } from "../../content/mistakes.ts";
import { mistakes } from "../../engine/generated/mistakes.ts";
import type { ProblemId } from "../../engine/types.ts";
import { isSmall } from "./attempt.ts";
import type { Finding } from "./hunt.ts";

const tooDeep = /RecursionError|StackOverflowError|Maximum call stack/;
const outOfMemory = /bad_alloc|MemoryError|out of memory/;

function onSlowness(problem: ProblemId): string {
  const causes = mistakes
    .filter(({ slow, problems }) => slow && problems.some((id) => id === problem))
    .map(({ id }) => `\n  ${mistakeWords[id].en.title}\n    ${mistakeWords[id].en.mend}`);
  const known = causes.length > 0 ? ` Classic causes of slowness here:${causes.join("")}` : "";
  return `Either a loop never ends, or the search repeats its work.${known}
If the program is only slow on this machine, raise --timeout.`;
}

function onCrash({ failure: { grid, run }, hasJudgesStack }: Finding): string | undefined {
  if (outOfMemory.test(run.stderr)) {
    return "It ran out of memory. A queue grows without end if cells are not marked as they join it.";
  }
  const isSegfault = run.status === "SIGSEGV" || run.status === "SIGBUS";
  if (!isSegfault && !tooDeep.test(run.stderr)) return undefined;
  const cause = isSegfault
    ? "The usual causes are an index outside an array, and recursion that goes too deep."
    : "The recursion went too deep. A search with a queue has no such limit.";
  if (run.stderr.includes("RecursionError"))
    return `${cause} In Python, see sys.setrecursionlimit.`;
  if (hasJudgesStack || isSmall(grid)) return cause;
  return `${cause}\nThis system would not give it as large a stack as a judge does, so the judge may accept it.`;
}

/** What to look for after a failure that is not a wrong answer. */
export function adviceOn(problem: ProblemId, finding: Finding): string | undefined {
  const { verdict } = finding.failure;
  if (verdict === "time-out") return onSlowness(problem);
  if (verdict === "crash") return onCrash(finding);
  return "Look for a loop that never ends, or a print that was left in for debugging.";
}
