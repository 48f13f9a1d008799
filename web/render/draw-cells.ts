import { isAfterBreak, isSource, Tone } from "../board/tones.ts";
import {
  type Drawing,
  forEachVisible,
  insetSide,
  squareOn,
  tileRadius,
  tileSide,
} from "./drawing.ts";
import { centreOf } from "./viewport.ts";

// Shapes on a cell, so that colour is never the only signal.
export const foldedCorner = "M22.2 18.2v4h-4z";
export const cross = "M9 8l3 3 3-3 1 1-3 3 3 3-1 1-3-3-3 3-1-1 3-3-3-3z";
export const tower = "M7 4h10v16H7zM9 7v2h2V7zm4 0v2h2V7zm-4 4v2h2v-2zm4 0v2h2v-2zm-2 5v4h2v-4z";

export function drawCells({ surface, scene, layout, palette }: Drawing): void {
  const side = tileSide(layout);
  const radius = tileRadius(layout);
  forEachVisible(layout, (cell) => {
    const tone = scene.tone(cell);
    const tile = squareOn(layout, cell, side);
    surface.box(tile, radius, palette.fills[tone]);
    if (isAfterBreak(tone)) surface.shape(foldedCorner, tile, palette.fold);
    if (tone === Tone.Dropped) surface.shape(cross, tile, palette.obstacle);
    if (isSource(tone) && !scene.label(cell))
      surface.shape(scene.sourceShape ?? tower, tile, palette.inks[tone]);
    if (tone === Tone.Broken) {
      const stroke = { colour: palette.broken, width: side < 28 ? 1 : 1.5, dashed: true };
      surface.box(squareOn(layout, cell, side * 0.84), radius / 2, stroke);
    }
    const inset = scene.inset?.(cell) ?? -1;
    if (inset >= 0) {
      surface.box(squareOn(layout, cell, insetSide(side)), radius * 0.8, palette.fills[inset]);
    }
  });
}

// What makes the cells of a region into one piece.

/** Fills the gap between two cells that join along a side, and the hole among four. */
export function drawSideJoins({ surface, scene, layout, palette }: Drawing): void {
  const { rows, cols } = scene;
  const joins = scene.joins?.sides;
  if (!joins) return;
  const side = tileSide(layout);
  forEachVisible(layout, (cell) => {
    const right = cell % cols < cols - 1 && joins(cell, cell + 1);
    const down = cell < (rows - 1) * cols && joins(cell, cell + cols);
    const { x, y } = squareOn(layout, cell, side);
    const fill = (left: number, top: number, width: number, height: number): void =>
      surface.box({ x: left, y: top, width, height }, 0, palette.fills[scene.tone(cell)]);
    const [middleX, middleY, span] = [x + side / 2, y + side / 2, layout.cell];
    if (right) fill(middleX, y, span, side);
    if (down) fill(x, middleY, side, span);
    if (right && down && joins(cell, cell + cols + 1)) fill(middleX, middleY, span, span);
  });
}

/** A bridge between two cells that join at a corner. It lies over the two cells beside it. */
export function drawCornerJoins({ surface, scene, layout, palette }: Drawing): void {
  const { rows, cols } = scene;
  const joins = scene.joins?.corners;
  if (!joins) return;
  const reach = layout.cell * 0.2;
  forEachVisible(layout, (cell) => {
    if (cell >= (rows - 1) * cols) return;
    for (const across of [-1, 1]) {
      const col = (cell % cols) + across;
      if (col < 0 || col >= cols || !joins(cell, cell + cols + across)) continue;
      const [x, y] = centreOf(layout, cell);
      const [cornerX, cornerY] = [x + (across * layout.cell) / 2, y + layout.cell / 2];
      const ends = [-reach, reach].flatMap((along) => [cornerX + across * along, cornerY + along]);
      surface.lines([ends], { colour: palette.fills[scene.tone(cell)], width: layout.cell * 0.3 });
    }
  });
}
