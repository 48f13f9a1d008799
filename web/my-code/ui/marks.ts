import { explainBuildError, explainCrash, faultWords } from "../words/faults.ts";
import type { Outcome } from "./checks.ts";
import type { LineMark } from "./line-marks.ts";
import type { MyCode } from "./my-code.ts";

function faultIn(mode: MyCode, outcome: Outcome): Partial<LineMark> | undefined {
  const words = faultWords[mode.app.language];
  if (outcome.kind === "notBuilt") {
    return { line: outcome.error.line, message: explainBuildError(words, outcome.error.message) };
  }
  const { run, verdict } = mode.attempt ?? {};
  const { failure, skipped } =
    outcome.kind === "checked" ? outcome.result : { failure: undefined, skipped: [] };
  if (failure?.slip && "line" in failure.slip) return { line: failure.slip.line };
  if (run?.ending === "crash")
    return { line: run.crash.line, message: explainCrash(words, run.crash) };
  if (run?.outOfRange && verdict === "wrong-answer") {
    return { line: run.outOfRange.line, message: words.crash.index };
  }
  const limitation = run ? run.ending === "inconclusive" && run.limitation : skipped[0]?.limitation;
  if (!limitation) return undefined;
  const message = words.limitation[limitation.reason](limitation.name);
  return { kind: "limitation", line: limitation.line, message };
}

/** The lines to mark in the editor. After an edit, their numbers may no longer hold. */
export function marksOf(mode: MyCode): LineMark[] {
  const { outcome, code, player } = mode;
  if (!outcome || !code.is(outcome.program)) return [];
  const fault = faultIn(mode, outcome);
  const marks: LineMark[] = fault?.line ? [{ kind: "fault", ...fault, line: fault.line }] : [];
  if (!player) return marks;
  const { line } = player.moment;
  const { place } = player.replay;
  const suspects = place?.kind === "answer" ? place.lines : [];
  const current: LineMark[] =
    line === fault?.line ? [] : [{ kind: player.atFault ? "fault" : "step", line }];
  return [...current, ...marks, ...suspects.map((line): LineMark => ({ kind: "suspect", line }))];
}
