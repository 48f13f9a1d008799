// Which boards stand side by side, and what is over each: the layers of a search, or those of a race.

import { isLastStep, type Replay, racerAt } from "../board/replay.ts";
import type { Layers } from "../families/common/view.ts";
import type { Session } from "../model/session.ts";
import { layOutPanes, oneLine, type Titles } from "../render/panes.ts";
import { shownMoment } from "./scenes.ts";

/** Unasked, the layers part only if they are this few, and their cells keep this many pixels. */
const [mostUnasked, smallestCell] = [4, 26];
export const mostAsked = 12;

/** The layers to choose from: those that the search reaches, once that is known. */
export const layersOffered = ({ count, possible }: Layers, replay?: Replay): number[] =>
  replay ? [...replay.reachedLayers] : (possible ?? [...Array(count).keys()]);

/** The layers that an author or the problem has set side by side, or the searches of a race. */
export function layersAsked(session: Session): number[] {
  const { sideBySide, replay, mistake, layer } = session.playback;
  const layers = session.view?.layers;
  if (session.demands?.layers) return session.demands.layers;
  if (layers?.standApart && !mistake && layer === undefined) return layersOffered(layers);
  return sideBySide && replay ? [...replay.reachedLayers].slice(0, mostAsked) : racersOn(session);
}

/** The layers that stand side by side at a step, in a box of this size. None, for one board. */
export function layersApart(
  session: Session,
  step: number,
  width: number,
  height: number,
): number[] {
  const { board, view, playback, demands } = session;
  if (demands?.layers || view?.racers || view?.layers?.standApart) return layersAsked(session);
  const replay = shownMoment(session, "right", step)?.replay;
  if (!board || !replay || !view?.layers) return [];
  if (playback.previewing) return [];
  if (playback.sideBySide) return layersAsked(session);
  if (playback.mistake || playback.layer !== undefined || view.layers.areWaves || view.gauge)
    return [];
  const fit = (count: number): boolean =>
    layOutPanes(board.grid, count, width, height)[0].cell >= smallestCell;
  const layers = fit(2) ? [...replay.reachedLayers] : [];
  return layers.length > 1 && layers.length <= mostUnasked && fit(layers.length) ? layers : [];
}

/** Says which layer shows alone, if one does. */
export function layerShown(session: Session, step: number): string | undefined {
  const { view, words, answerKey, isSolved, playback } = session;
  if (playback.layer === undefined || !view?.layers) return undefined;
  // A step that is asked for by number has its own level of water.
  const moment = shownMoment(session, "right", step);
  const gauge =
    isSolved && answerKey ? view.gauge?.(answerKey.solved, moment, playback.layer) : undefined;
  const layer = gauge?.layer ?? playback.layer;
  const isNamed = view.layers.areWaves || view.sceneIn;
  return isNamed ? view.layers.name(layer) : words.layerShown(view.stateOf(layer));
}

/** The title over one of the layers that stand side by side. */
export function layerTitle(session: Session, step: number, layer?: number): string[] {
  const layers = session.view?.layers;
  if (layer === undefined) return [];
  const solved = session.answer?.solved;
  if (!layers) return racerTitle(session, layer, step);
  return (solved && layers.title?.(layer, solved)) ?? [layers.name(layer)];
}

export function titlesOf({ view }: Session): Titles {
  // A layer's two lines are far shorter than a racer's, and many layers must stand in a row.
  if (view?.layers?.title) return { lines: 2, width: 80 };
  return view?.racers ? { lines: 2, width: 180 } : oneLine;
}

/** A number for each search of a race; none for a board that has only one. */
export const racersOn = ({ view }: Session): number[] => view?.racers?.map((_, at) => at) ?? [];

/** What stands over a search at a step: its name and its cost, and then the cells it has taken. */
function racerTitle(session: Session, racer: number, step: number): string[] {
  // A search that the reader has played to its end shows its cost, though the race's is hidden.
  const { answerKey, view, playback } = session;
  const [solved, own] = [answerKey?.solved.racers?.[racer], view?.racers?.[racer]];
  if (!own) return [];
  if (!solved || playback.asksAt(step)) return [own.name, ""];
  const { replay } = playback;
  const isOver = !replay || isLastStep({ replay, step });
  return own.title(solved, isOver ? undefined : racerAt({ replay, step }, racer));
}
