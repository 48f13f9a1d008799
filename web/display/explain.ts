// The sentences of a session, which its family's view words in the marks that `rich` reads.

import { Action } from "../engine/trace.ts";
import { nameOf } from "../families/common/markup.ts";
import { routeWords } from "../families/common/route-words.ts";
import { advance, type Timeline, touchesLayer } from "../model/player.ts";
import type { Session } from "../model/session.ts";
import { explainComparison } from "./comparison.ts";
import { shownMoment } from "./scenes.ts";

/** The answer in a few short phrases, with the one that the judge asks for first. */
export function answerFacts({ answer, view, playback, language }: Session): string[] {
  if (!answer || !view) return [];
  const { solution } = answer.solved;
  const facts = view.facts(answer.solved);
  const length = "path" in solution ? solution.path.length : 0;
  if (!playback.count || length === 0) return facts;
  // The goal's number is not the answer, so the first phrase says how the one gives the other.
  const words = routeWords[language];
  const cells = answer.board.problem.slides ? words.stopsMade : words.cells;
  const onGoal = playback.count === "moves" ? words.moves(length - 1) : cells(length);
  const [first, ...rest] = facts.filter((fact) => fact !== onGoal);
  return [`${first} = ${onGoal} ${words.forTheStart[playback.count]}`, ...rest];
}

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
  const line = (session.viewOf(side) ?? view).explainCellAt(moment, cell, playback.layer);
  return playback.comparison ? `${words[side]} · ${line}` : line;
}
