// What a board shows at a step.

import { type Board, markedCells } from "../board/board.ts";
import { lastStep, type Moment, type Side } from "../board/replay.ts";
import type { Highlight } from "../families/common/view.ts";
import type { Session } from "../model/session.ts";
import { type Answer, just, type Scene, solvedScene, unsolvedScene } from "../render/scene.ts";
import { sideScene } from "./pair.ts";

/** The step that one side shows, if it shows a step and not the solver's answer. */
export function shownMoment(
  { playback }: Session,
  side: Side,
  step = playback.step,
): Moment | undefined {
  const { comparison, layer, sideBySide } = playback;
  const replay = comparison ? comparison[side].replay : playback.replay;
  if (!replay || playback.asksAt(step)) return undefined;
  const endsInAnswer = !comparison && layer === undefined && !sideBySide;
  if (step >= lastStep(replay) && endsInAnswer) return undefined;
  return { replay, step: Math.min(step, lastStep(replay)) };
}

export const sidesOf = ({ playback }: Session): Side[] =>
  playback.lastComparison ? ["right", "wrong"] : ["right"];

/** The answer of one search of a race, or else the board's, numbered as the author has asked. */
function answerOf({ answer, view, playback }: Session, racer = -1): Answer | undefined {
  if (answer && view && playback.count) return { ...answer, scene: view.scene(answer.solved) };
  const [solved, own] = [answer?.solved.racers?.[racer], view?.racers?.[racer]];
  return answer && solved && own ? { ...answer, solved, scene: own.view.scene(solved) } : answer;
}

function searchScene(
  session: Session,
  board: Board,
  side: Side,
  step: number,
  layer?: number,
): Scene {
  const { playback, view } = session;
  const moment = shownMoment(session, side, step);
  const { comparison } = playback;
  const compared = moment && comparison && sideScene(session, comparison, side, step);
  if (compared) return compared;
  if (view && moment) return view.sceneAt(moment, layer);
  const answer = answerOf(session, layer);
  if (!answer || side === "wrong") return unsolvedScene(board);
  if (layer !== undefined && view?.sceneIn) return view.sceneIn(answer.solved, layer);
  return solvedScene(board, answer);
}

/** One side of a session at any step, without the user's pointing. */
export function sceneAt(
  session: Session,
  board: Board,
  side: Side,
  step: number,
  layer = session.playback.layer,
): Scene {
  const scene = searchScene(session, board, side, step, layer);
  const ringed = markedCells(board.grid, session.playback.marks);
  return { ...scene, marks: { ...scene.marks, ringed } };
}

function highlightOf(session: Session, side: Side, layer?: number): Highlight | undefined {
  const { solved, isSolved, view } = session;
  const { cell, reply } = session.pointing;
  if (cell < 0 || !isSolved) return undefined;
  const moment = shownMoment(session, side);
  if (moment) return view?.highlightAt(moment, cell, layer);
  return side === "right" && solved ? view?.highlight?.(solved, cell, reply, layer) : undefined;
}

/** Of the layers that an exercise has set side by side, the one under the pointer or the cursor. */
export function layerPointedAt({ demands, pointing }: Session): number | undefined {
  const layers = demands?.layers ?? [];
  return layers[pointing.pane] ?? layers[0];
}

/** What a session's board, or one layer of it, shows now. */
export function pictureOf(
  session: Session,
  board: Board,
  side: Side = "right",
  layer = session.playback.layer,
): Scene {
  const scene = sceneAt(session, board, side, session.playback.step, layer);
  const { pointing, demands, differing } = session;
  // Where an exercise asks for a layer too, a cell is not the same thing on every board.
  const isHere = (its?: number): boolean => !demands?.layers?.length || its === layer;
  const marks = {
    ...scene.marks,
    pointed: isHere(layerPointedAt(session)) ? just(pointing.cell) : [],
    differs: differing?.length && isHere(demands?.missedIn) ? differing : scene.marks.differs,
  };
  return { ...scene, ...highlightOf(session, side, layer), marks };
}
