// An iframe has one height at every width, so it gets what its figure needs on a phone.
import { boardOnPhone, layersOnPhone, pairStacked, phoneWidth } from "../../element/heights.ts";
import { layersAsked } from "../../element/layers.ts";
import { frontiersOf } from "../../element/panes/contents.ts";
import { wrap } from "../../element/poster/text.ts";
import type { Session } from "../../element/session.ts";
import type { Grid } from "../../engine/types.ts";
import type { Linked } from "../../model/link.ts";

const [usual, ofExercise, tallestBoard] = [450, 700, 420];

/** The parts of a figure, each with the gap after it. `frame` is the box, the heading and the bar. */
const parts = { frame: 114, line: 20.3, layer: 20, gauge: 76, queue: 60, code: 210 };

function boardsHeight(session: Session, grid: Grid): number {
  if (session.playback.mistake) return pairStacked(session, grid);
  const layers = layersAsked(session).length;
  return layers ? layersOnPhone(session, grid, layers) : boardOnPhone(grid, tallestBoard, 16);
}

export function frameHeight(session: Session, grid: Grid, linked: Linked): number {
  const { quiz, caption, show = "" } = linked;
  if (quiz) return ofExercise;
  const { view, playback } = session;
  const longest = caption ?? playback.lastComparison?.longestExplanation(session) ?? "";
  const lines = Math.max(view?.racers ? 6 : 3, wrap(longest, 14, phoneWidth).length);
  const gauge = view?.gauge && !playback.mistake ? parts.gauge : 0;
  const over = gauge || (playback.layer === undefined ? 0 : parts.layer);
  const figure = parts.frame + over + boardsHeight(session, grid) + lines * parts.line;
  const queues = show.includes("queue") ? frontiersOf(session).length * parts.queue : 0;
  const panes = queues + (show.includes("code") ? parts.code : 0);
  return Math.max(usual, 10 * Math.ceil(figure / 10)) + panes;
}
