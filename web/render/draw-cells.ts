import { isAfterBreak, Tone } from "../state/tones.ts";
import { type Drawing, forEachVisible, squareOn, tileRadius, tileSide } from "./drawing.ts";
import type { Scene } from "./scene.ts";
import { centreOf, type Layout, visibleCells } from "./viewport.ts";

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
    if (tone === Tone.Building) surface.shape(tower, tile, palette.inks[tone]);
    if (tone === Tone.Broken) {
      const stroke = { colour: palette.ink, width: side < 28 ? 1 : 1.5, dashed: true };
      surface.box(squareOn(layout, cell, side - 2), radius, stroke);
    }
  });
}

/** The cells in view that a path or a route runs through. */
function linedCells({ path = [], routes }: Scene, layout: Layout): Set<number> {
  const { top, bottom } = visibleCells(layout);
  const lined = new Set<number>();
  for (const line of [path, ...routes]) {
    for (let at = 0; at < line.length; at++) {
      if (line[at] >= top * layout.cols && line[at] < bottom * layout.cols) lined.add(line[at]);
    }
  }
  return lined;
}

const smallestType = 8;
/** A digit's width, as a share of the type's size. */
const digitWidth = 0.62;

export function drawLabels({ surface, scene, layout, palette }: Drawing): void {
  const side = tileSide(layout);
  const fitting = (length: number, width: number): number => width / (length * digitWidth);
  // In the corner a label clears the path; where that is too small, it gives way to the path.
  const cornerSize = Math.min(side * 0.235, 20, fitting(scene.labelLength, side - 6));
  const inCorner = !scene.centred && cornerSize >= smallestType + 1;
  const centreSize = Math.min(side * 0.5, fitting(scene.labelLength, side - 3));
  if (!inCorner && centreSize < smallestType) return;
  const lined = linedCells(scene, layout);

  forEachVisible(layout, (cell) => {
    const label = scene.label(cell);
    if (!label || (lined.has(cell) && !inCorner)) return;
    const tone = scene.tone(cell);
    const colour = palette.inks[tone];
    const [x, y] = centreOf(layout, cell);
    if (inCorner) {
      const inset = side * 0.425;
      const top = y - inset + cornerSize * 0.5;
      const width = label.length * digitWidth * cornerSize;
      if (lined.has(cell) && width > side * 0.33) {
        const backing = {
          x: x - inset,
          y: top - cornerSize / 2,
          width: width + 1,
          height: cornerSize,
        };
        surface.box(backing, 2, palette.fills[tone]);
      }
      surface.text(label, x - inset, top, { size: cornerSize, colour, align: "left" });
      return;
    }
    const bold = tone === Tone.Wall;
    const wanted = scene.centred ? Math.max(10, side * (bold ? 0.38 : 0.27)) : centreSize;
    const size = Math.min(wanted, centreSize, fitting(label.length, side - 3));
    if (size >= smallestType) surface.text(label, x, y, { size, colour, bold });
  });
}
