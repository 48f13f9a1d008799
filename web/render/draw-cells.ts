import { isAfterBreak, isSource, Tone } from "../model/tones.ts";
import {
  type Drawing,
  forEachVisible,
  insetSide,
  squareOn,
  tileRadius,
  tileSide,
} from "./drawing.ts";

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
