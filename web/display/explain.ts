// The sentences of a session, which its family's view words in the marks that `rich` reads.

import { Action } from "../engine/trace.ts";
import { nameOf } from "../families/common/markup.ts";
import { advance, type Timeline, touchesLayer } from "../model/player.ts";
import type { Session } from "../model/session.ts";
import { explainComparison } from "./comparison.ts";
import { shownMoment } from "./scenes.ts";

/** The answer in a few short phrases, with the one that the judge asks for first. */
export const answerFacts = ({ answer, view }: Session): string[] =>
  answer && view ? view.facts(answer.solved) : [];

/** What a figure asks, while its answer is hidden. */
export const questionOf = ({ playback, view, words }: Session): string | undefined =>
  playback.hidden ? (view?.question ?? words.question) : undefined;

const playsAll = (timeline: Timeline | undefined, from: number, to: number): boolean =>
  !timeline || advance(timeline, from, "step", to - from) === to;

function stepSentence({ answer, isSolved, view, playback }: Session): string | undefined {
  const { moment, grain, layer } = playback;
  if (!view) return undefined;
  if (!isSolved || !moment || moment.replay.action[moment.step] === Action.Answer) {
    return answer && view.explainAnswer(answer.solved, layer);
  }
  const { replay, step } = moment;
  const from = grain === "level" ? replay.levels[replay.levels.indexOf(step) - 1] : undefined;
  // A level's sentence counts all its steps, so it must not cover any that the board leaves out.
  const isLevel = from !== undefined && step - from > 1 && playsAll(playback.timeline, from, step);
  const alone = layer !== undefined && touchesLayer(replay, step, layer) ? layer : undefined;
  return (isLevel && view.explainLevel(moment, from)) || view.explainStep(moment, alone);
}

/** What goes on at this step and why; for a mistake, whether the two searches have parted. */
export function explainNow(session: Session): string {
  const { comparison, asking } = session.playback;
  if (asking) return questionOf(session) ?? "";
  const step = stepSentence(session) ?? "";
  return comparison ? explainComparison(session, comparison, step) : step;
}

/** The arithmetic of the cell that the user points at, as the board under the pointer has it. */
export function explainCell(session: Session): string | undefined {
  const { solved, isSolved, view, words, playback } = session;
  const { cell, side, reply } = session.pointing;
  if (cell < 0 || !isSolved || !view) return undefined;
  const moment = shownMoment(session, side);
  if (!moment) {
    if (!solved) return session.board && nameOf(session.board, cell);
    const isBare = side === "wrong" && playback.lastComparison;
    return isBare ? undefined : view.explainCell(solved, cell, reply, playback.layer);
  }
  const line = view.explainCellAt(moment, cell, playback.layer);
  return playback.comparison ? `${words[side]} · ${line}` : line;
}
