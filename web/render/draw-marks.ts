import { type Drawing, squareOn, tileRadius, tileSide } from "./drawing.ts";
import type { Mark } from "./scene.ts";
import { centreOf, isInside, type Layout } from "./viewport.ts";

export const house = "M12 4.5l8.5 7.5h-2.5v7h-4v-5h-4v5H6v-7H3.5z";

/** The start and the goal stay large enough to see, and to grab, on any grid. */
export const pieceSide = ({ cell }: Layout): number =>
  Math.max(cell * 0.41, Math.min(cell * 0.85, 20), 15);

function forEachMarked(
  { scene, layout }: Drawing,
  mark: Mark,
  visit: (cell: number) => void,
): void {
  const cells = scene.marks[mark] ?? [];
  for (let at = 0; at < cells.length; at++) {
    if (isInside(layout.shown, ...centreOf(layout, cells[at]), layout.cell / 2)) visit(cells[at]);
  }
}

/** Frames around cells. A far-off board has the many kinds in its pixels, and rings the rest. */
export function drawFrames(drawing: Drawing, inPixels: boolean): void {
  const { surface, layout, palette } = drawing;
  const thin = layout.cell < 28 ? 1.5 : 2;

  function frame(mark: Mark, colour: string, width: number): void {
    const side = inPixels ? 13 : tileSide(layout) - width;
    const radius = inPixels ? side : tileRadius(layout);
    forEachMarked(drawing, mark, (cell) => {
      surface.box(squareOn(layout, cell, side), radius, { colour, width });
    });
  }

  if (!inPixels) {
    frame("queued", palette.queue, thin);
    frame("tie", palette.path, thin);
    frame("differs", palette.wrong, thin * 2);
  }
  frame("current", palette.path, thin * 2);
  frame("pointed", palette.background, thin * 2.2);
  frame("pointed", palette.ink, thin * 1.2);
}

/** The start, the goal and the house. They may overhang the edge of the grid. */
export function drawPieces(drawing: Drawing): void {
  const { surface, scene, layout, palette } = drawing;
  const inView = (cell: number): boolean => isInside(layout.shown, ...centreOf(layout, cell));

  forEachMarked(drawing, "house", (cell) => {
    if (!inView(cell)) return;
    const tile = squareOn(layout, cell, Math.max(16, tileSide(layout)));
    surface.box(tile, Math.max(3, tileRadius(layout)), palette.path);
    surface.shape(house, tile, palette.background);
  });

  const side = pieceSide(layout);
  for (const [mark, letter, colour] of [
    ["start", scene.endLetters[0], palette.ink],
    ["goal", scene.endLetters[1], palette.goal],
  ] as const) {
    forEachMarked(drawing, mark, (cell) => {
      if (!inView(cell)) return;
      surface.box(squareOn(layout, cell, side + 2), side, palette.background);
      surface.box(squareOn(layout, cell, side), side, colour);
      const type = { size: side * 0.6, colour: palette.background, bold: true };
      surface.text(letter, ...centreOf(layout, cell), type);
    });
  }
}
