import type { LegendEntry, Swatch } from "../families/common/view.ts";
import { searchWords } from "../families/common/words.ts";
import type { Board } from "../model/board.ts";
import { isLastStep } from "../model/moment.ts";
import type { Session } from "../model/session.ts";
import { isPiece } from "../model/tiles.ts";
import { bareTones, isSource, Tone } from "../model/tones.ts";
import { tower } from "../render/draw-cells.ts";
import { pieceOf } from "../render/pieces.ts";
import { legendWords } from "../words/legend.ts";
import { sceneAt, shownMoment } from "./picture.ts";

const isPlain = (swatch: Swatch, tone: number): boolean =>
  swatch.tone === tone && !swatch.frame && swatch.inset === undefined;

const disc = "M12 2a10 10 0 0 0 0 20a10 10 0 0 0 0-20z";

/** For a tile that stands on the floor, and has no colour of its own. */
function swatchOf(tile: Board["problem"]["tiles"][number]): Swatch | undefined {
  if (tile.role === "start") return { shape: [disc, "ink"] };
  if (tile.role === "goal") return { shape: [disc, "goal"] };
  return isPiece(tile) ? { shape: [pieceOf(tile).shape, "ink"] } : undefined;
}

/** Every colour and ring that the board may show at a step: its family's, and those of any board. */
export function legendOf(
  session: Session,
  board: Board,
  step = session.playback.step,
): LegendEntry[] {
  const { view, playback, language } = session;
  if (!view) return [];
  const words = legendWords[language];
  const shown = shownMoment(session, "right", step);
  // The end of a layer that has an answer of its own is that answer, and no step.
  const isAnswer = shown && view.sceneIn && isLastStep(shown) && !playback.comparison;
  const moment = isAnswer ? undefined : shown;
  const { marks, sourceShape = tower } = sceneAt(session, board, "right", step);
  const isQuestion = playback.hidden && !moment;
  const apart = playback.layer !== undefined || playback.sideBySide ? view.layers : undefined;
  const own = apart?.legend ?? view.legend(!!moment, !!playback.comparison);
  const entries = isQuestion ? [] : [...own];

  bareTones(board.problem).forEach((tone, digit) => {
    const piece = swatchOf(board.problem.tiles[digit]);
    const isFloor = tone === Tone.Open && !piece;
    const name = isFloor ? moment && searchWords[language]("queue").bare : view.brush(digit);
    if (name && piece) {
      const isNew = !entries.some(([named]) => named === name);
      if (isNew && board.grid.cells.includes(digit)) entries.push([name, piece]);
      return;
    }
    if (!name || entries.some(([named, swatch]) => named === name || isPlain(swatch, tone))) return;
    const shape: Swatch["shape"] = isSource(tone) ? [sourceShape, "background"] : undefined;
    entries.push([name, { tone, shape }]);
  });
  if (moment) {
    const waiting = view.racers ? words.waiting : session.words.waitingIn(moment.replay.frontier);
    entries.push([waiting, { frame: "queue" }]);
    entries.push([words.current, { frame: "ink" }]);
  }
  if (moment && playback.comparison) entries.push([words.disputed, { frame: "wrong" }]);
  if (marks.ringed?.length) entries.push([words.ringed, { frame: "ringed", round: true }]);
  return entries;
}
