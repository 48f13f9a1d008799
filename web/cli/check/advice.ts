import { mistakes } from "../../engine/generated/mistakes.ts";
import type { ProblemId } from "../../engine/types.ts";
import { type MistakeId, mistakeWords } from "../../families/mistakes.ts";
import { areSmall } from "../../my-code/check/attempt.ts";
import type { Failure, Slip } from "../../my-code/check/result.ts";
import type { Crash } from "../../my-code/check/runner.ts";

function onSlip(slip: Slip): string {
  switch (slip.kind) {
    case "spacing":
      return "The values are right, but not their spacing.";
    case "debug-output":
      return "The right answer is there, but so is other text, which a judge refuses. Remove any debug prints.";
    case "kept-state":
      return `Each case is right on its own, so state was kept between them. The judge runs many cases in one
process: reset every global, static or class-level variable for each.`;
    case "local-file":
      return `Line ${slip.line} opens "${slip.name}", which the judge does not have. Use standard input and output.`;
    case "python-2":
      return `Line ${slip.line} uses ${slip.name}, which only Python 2 has.`;
  }
}

function onMistakes(ids: MistakeId[]): string {
  if (ids.length === 0) return "No classic mistake explains its outputs.";
  const subject = ids.length === 1 ? "A classic mistake gives" : "These classic mistakes give";
  const described = ids.map((id) => {
    const { title, wrong, mend } = mistakeWords[id].en;
    return `\n  ${title}\n    ${wrong}\n    ${mend}`;
  });
  return `${subject} exactly this output, and did so on further grids. That is a hint, not a diagnosis.${described.join("")}`;
}

function onSlowness(problem: ProblemId, { listingSeconds }: Failure): string {
  const causes = mistakes
    .filter(({ slow, problems }) => slow && problems.some((id) => id === problem))
    .map(({ id }) => `\n  ${mistakeWords[id].en.title}\n    ${mistakeWords[id].en.mend}`);
  const known = causes.length > 0 ? ` Classic causes of slowness here:${causes.join("")}` : "";
  const measure =
    listingSeconds === undefined
      ? "If the program is only slow on this machine, raise --timeout."
      : `A plain solution in the same language took ${listingSeconds.toFixed(2)} s just now.`;
  return `Either a loop never ends, or the search repeats its work.${known}\n${measure}`;
}

function onCrash({ cause, name }: Crash, mayBeTheStack: boolean): string | undefined {
  if (cause === "memory") {
    return "It ran out of memory. A queue grows without end if cells are not marked as they join it.";
  }
  if (cause !== "bad-access" && cause !== "recursion") return undefined;
  const text =
    cause === "bad-access"
      ? "The usual causes are an index outside an array, and recursion that goes too deep."
      : "The recursion went too deep. A search with a queue has no such limit.";
  if (name === "RecursionError") return `${text} In Python, see sys.setrecursionlimit.`;
  if (!mayBeTheStack) return text;
  return `${text}\nThis system would not give it as large a stack as a judge does, so the judge may accept it.`;
}

/** What to look for. */
export function adviceOn(
  problem: ProblemId,
  failure: Failure,
  hasJudgesStack: boolean,
): string | undefined {
  const { verdict, slip, run, cases } = failure;
  if (slip) return onSlip(slip);
  if (run.ending === "crash") return onCrash(run.crash, !hasJudgesStack && !areSmall(cases));
  if (verdict === "wrong-answer") return onMistakes(failure.mistakes);
  if (verdict === "time-out") return onSlowness(problem, failure);
  return "Look for a loop that never ends, or a print that was left in for debugging.";
}
