import { captionOf } from "../../element/boards.ts";
import { answerFacts } from "../../element/explain-answer.ts";
import { type Side, sceneAt, sidesOf } from "../../element/picture.ts";
import type { Session } from "../../element/session.ts";
import { canvasSurface } from "../../render/canvas-surface.ts";
import { draw } from "../../render/draw.ts";
import { paletteOf, type Theme } from "../../render/palette.ts";
import { defaultFont, type Surface } from "../../render/surface.ts";
import { layOut, rulerHeight, rulerWidth, shifted } from "../../render/viewport.ts";
import { type Board, topicOf } from "../../state/board.ts";

/** A board and its answer as a picture of a set size, at any step. */
export interface Poster {
  width: number;
  height: number;
  title: string;
  paint(surface: Surface, step: number): void;
}

const [margin, headingHeight] = [14, 26];
const [widest, tallest, narrowest, roomyCell] = [760, 600, 300, 56];

export function posterOf(session: Session, board: Board, theme: Theme): Poster {
  const { words, solved, playback } = session;
  const { grid } = board;
  const palette = paletteOf(theme);
  const sides = sidesOf(session);
  const topic = words.topic[topicOf(board.problem)];
  const title = solved ? `${topic}: ${answerFacts(session, board, solved).join(" · ")}` : topic;
  const headingOf = (side: Side): string =>
    playback.comparison ? captionOf(session, playback.comparison, side).join(": ") : title;

  const fitting = Math.min(roomyCell, widest / sides.length / grid.cols, tallest / grid.rows);
  // Whole pixels keep the cells even.
  const cell = fitting < 2 ? fitting : Math.floor(fitting);
  const boardWidth = Math.ceil(cell * grid.cols) + rulerWidth(grid) + 4;
  const boardHeight = Math.ceil(cell * grid.rows) + rulerHeight + 4;
  const measure = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  measure.font = `700 14px ${defaultFont}`;
  const headingWidths = sides.map((side) => Math.ceil(measure.measureText(headingOf(side)).width));
  const sideWidth = Math.max(boardWidth, narrowest / sides.length, ...headingWidths) + margin;
  const layout = layOut(grid, sideWidth - margin, boardHeight);
  const width = sideWidth * sides.length + margin;
  const height = boardHeight + headingHeight + 2 * margin;

  function paint(surface: Surface, step: number): void {
    surface.box({ x: 0, y: 0, width, height }, 0, palette.background);
    sides.forEach((side, place) => {
      const left = margin + place * sideWidth;
      const colour = side === "right" ? palette.ink : palette.wrong;
      surface.text(headingOf(side), left, margin + 8, {
        size: 14,
        colour,
        bold: true,
        align: "left",
      });
      const scene = sceneAt(session, board, side, step);
      draw({ surface, scene, palette, layout: shifted(layout, left, margin + headingHeight) });
    });
  }
  return { width, height, title, paint };
}

export function posterCanvas(
  poster: Poster,
  step: number,
  density: number,
  canvas = document.createElement("canvas"),
): HTMLCanvasElement {
  canvas.width = poster.width * density;
  canvas.height = poster.height * density;
  poster.paint(canvasSurface(canvas, density), step);
  return canvas;
}
