import type { Board } from "../board/board.ts";
import { isLastStep } from "../board/replay.ts";
import { isPiece } from "../board/tiles.ts";
import { bareTones, isSource, Tone } from "../board/tones.ts";
import type { LegendEntry, Swatch } from "../families/common/view.ts";
import { searchWords } from "../families/common/words.ts";
import type { Session } from "../model/session.ts";
import { tower } from "../render/draw-cells.ts";
import { pieceOf } from "../render/draw-marks.ts";
import type { CellMark, Scene } from "../render/scene.ts";
import { legendWords } from "../words/legend.ts";
import { repeats } from "./pair.ts";
import { sceneAt, shownMoment } from "./scenes.ts";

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
  if (moment && playback.comparison && repeats(playback.comparison)) entries.push([words.visits]);
  if (marks.ringed?.length) entries.push([words.ringed, { frame: "ringed", round: true }]);
  if (playback.count && !isQuestion) entries.push([words.counted[playback.count]]);
  return entries;
}

const firstTones = Object.values(Tone).sort((one, other) => one - other);

/** The shades of a ramp count as one. */
const kindOf = (tone: number): number => firstTones.findLast((first) => first <= tone) ?? tone;

const marksByFrame: Partial<Record<string, CellMark>> = {
  queue: "queued",
  ink: "current",
  path: "tie",
  wrong: "differs",
};

/** Past this, looking at every cell would take longer than drawing the picture. */
const mostCells = 250_000;

/** A live legend holds still, so it names all that may come. A still picture names only what it has. */
export function shownIn(scenes: Scene[], legend: LegendEntry[]): LegendEntry[] {
  if (scenes.some(({ rows, cols }) => rows * cols > mostCells)) return legend;
  const tones = new Set<number>();
  let hasInset = false;
  for (const scene of scenes) {
    for (let cell = 0; cell < scene.rows * scene.cols; cell++) {
      const inset = scene.inset?.(cell) ?? -1;
      tones.add(scene.tone(cell));
      if (inset >= 0) tones.add(inset);
      hasInset ||= inset >= 0;
    }
  }
  const kinds = new Set([...tones].map(kindOf));
  const hasLine = scenes.some(({ path, routes }) => path?.length || routes.length);

  function isShown({ tone, inset, frame, shape }: Swatch): boolean {
    const mark = frame && marksByFrame[frame];
    if (mark) return scenes.some(({ marks }) => marks[mark]?.length);
    if (inset !== undefined) return hasInset;
    if (tone !== undefined) return kinds.has(kindOf(tone));
    return shape?.[1] !== "path" || hasLine;
  }
  return legend.filter(([, ...swatches]) => swatches.length === 0 || swatches.some(isShown));
}
