// What can be said of a mistake, on this grid and at this step.

import type { Divergence } from "../engine/mistakes.ts";
import { nameOf } from "../families/common/markup.ts";
import type { Session } from "../model/session.ts";
import { comparisonWords } from "../words/comparison.ts";
import type { Comparison } from "./extras.ts";
import { shownMoment } from "./picture.ts";

/** How one search comes to have a state for less than the other does. */
function leadOf({ right }: Comparison, isStart: boolean): "cheaper" | "starts" | "sooner" {
  // Where moves differ in cost, the cheaper way need not be the shorter.
  if (right.replay?.frontier === "heap" || right.replay?.frontier === "deque") return "cheaper";
  return isStart ? "starts" : "sooner";
}

function whereTheyPart(session: Session, comparison: Comparison, divergence: Divergence): string {
  const { language, view, board } = session;
  const words = comparisonWords[language];
  const { kind, step, side, entry, onPath } = divergence;
  const { right, wrong } = comparison;
  const { replay } = comparison[side];
  if (!board || !view || !replay || kind === "other") return words.parted;
  if (kind === "answer") return words.partInAnswer;
  if (kind === "value") {
    const [given, wanted] = [wrong, right].map((run) => run.replay?.value[step] ?? 0);
    return words.partInValue(nameOf(board, replay.subject[step]), given, wanted);
  }
  const [place, state] = [view.placeOf(replay.cell[entry]), view.stateOf(replay.layer[entry])];
  const act = words.joins(place, state, replay.frontier);
  const how = kind === "sooner" ? leadOf(comparison, replay.parent[entry] < 0) : kind;
  const sentence = words.partBy[how](side, act);
  return onPath ? `${sentence} ${words.onItsPath(how === "only" ? undefined : side)}` : sentence;
}

function whetherTheyPart(session: Session, comparison: Comparison, step: string): string {
  const { language, playback } = session;
  const words = comparisonWords[language];
  const { divergence, harmless } = comparison;
  const { wrong, advice } = comparison.words[language];
  if (!comparison.wrong.replay) return session.words.tooLargeToPlay;
  if (!divergence) return words.noDifference;
  if (harmless) return words.harmless;
  if (playback.step < divergence.firstDifference) return `${step} ${words.together}`;
  if (playback.step < divergence.step) return words.apart(divergence.step);
  if (playback.step > divergence.step) return `${wrong} ${advice}`;
  return `**${whereTheyPart(session, comparison, divergence)}** ${wrong} ${advice}`;
}

/**
 * `step` is the right search's own sentence, which holds for both until they differ. `detour` is what
 * the wrong search does at this step that a right one never would.
 */
export function explainComparison(
  session: Session,
  comparison: Comparison,
  step: string,
  detour?: string,
): string {
  return withAsides(session, whetherTheyPart(session, comparison, step), detour);
}

function withAsides({ language, playback }: Session, sentence: string, detour?: string): string {
  const words = comparisonWords[language];
  const { order } = playback.tieBreaks;
  const asides = [order && words.inOrder([...order]), detour && words.inWrong(detour)];
  return [sentence, ...asides].filter(Boolean).join(" ");
}

/** About as long as an explanation gets. */
export function longestExplanation(session: Session, comparison: Comparison): string {
  const { parted, together } = comparisonWords[session.language];
  const { wrong, advice } = comparison.words[session.language];
  const { divergence } = comparison;
  const parting = divergence ? whereTheyPart(session, comparison, divergence) : parted;
  const moment = divergence && shownMoment(session, "wrong", divergence.step);
  const detour = moment && session.view?.explainDetour?.(moment);
  // `together` makes up for the width of bold type.
  return withAsides(session, `${parting} ${together} ${wrong} ${advice}`, detour);
}
