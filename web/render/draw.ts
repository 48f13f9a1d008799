import { drawCells, drawCornerJoins, drawSideJoins } from "./draw-cells.ts";
import { drawLabels } from "./draw-labels.ts";
import { drawLines, drawOutline } from "./draw-lines.ts";
import { drawFrames, drawPieces } from "./draw-marks.ts";
import { drawPixels } from "./draw-pixels.ts";
import { drawTags } from "./draw-tags.ts";
import { type Drawing, smallestDrawnCell } from "./drawing.ts";
import { visibleCells } from "./viewport.ts";

function drawRulers({ surface, layout, palette }: Drawing): void {
  const { cell, shown } = layout;
  const { top, left, bottom, right } = visibleCells(layout);
  const type = { size: 11, colour: palette.muted };
  const every = (pixels: number): number =>
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((gap) => gap * cell >= pixels) ?? 1000;

  const colGap = every(7 * `${right - 1}`.length + (cell < smallestDrawnCell ? 24 : 6));
  for (let col = Math.ceil(left / colGap) * colGap; col < right; col += colGap) {
    const x = layout.x + (col + 0.5) * cell;
    if (x >= shown.x && x <= shown.x + shown.width) surface.text(`${col}`, x, shown.y - 10, type);
  }
  const rowGap = every(cell < smallestDrawnCell ? 32 : 14);
  for (let row = Math.ceil(top / rowGap) * rowGap; row < bottom; row += rowGap) {
    const y = layout.y + (row + 0.5) * cell;
    if (y < shown.y || y > shown.y + shown.height) continue;
    surface.text(`${row}`, shown.x - 7, y, { ...type, align: "right" });
  }
}

/** Draws the part of a scene that is in view. */
export function draw(drawing: Drawing): void {
  const { surface, layout } = drawing;
  const inPixels = layout.cell < smallestDrawnCell;
  drawRulers(drawing);
  surface.clipped(layout.shown, () => {
    if (inPixels) {
      drawPixels(drawing);
    } else {
      drawSideJoins(drawing);
      drawCells(drawing);
      drawCornerJoins(drawing);
      drawOutline(drawing);
    }
    drawFrames(drawing, inPixels);
    drawLines(drawing, inPixels);
    if (!inPixels) drawLabels(drawing);
  });
  drawPieces(drawing);
  if (!inPixels) drawTags(drawing);
}
