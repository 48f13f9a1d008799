import type { Palette } from "./palette.ts";
import type { Scene } from "./scene.ts";
import type { Surface } from "./surface.ts";
import { type Box, centreOf, type Layout, visibleCells } from "./viewport.ts";

export interface Drawing {
  surface: Surface;
  scene: Scene;
  layout: Layout;
  palette: Palette;
}

/** Below this many pixels a cell, the board is one scaled image. */
export const smallestDrawnCell = 12;

/** Past this many cells, a line or a set of marks on a far-off board is drawn as pixels. */
export const mostStroked = 5000;

export function squareOn(layout: Layout, cell: number, side: number): Box {
  const [x, y] = centreOf(layout, cell);
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

/** A cell's tile is a little smaller than the cell, which leaves a gap around it. */
export const tileSide = ({ cell }: Pick<Layout, "cell">): number => cell - (cell < 28 ? 1 : 2);
/** Small enough that a wall with an inset is still mostly wall. */
export const insetSide = (tile: number): number => tile * 0.48;
export const tileRadius = ({ cell }: Layout): number => Math.min(7, cell * 0.12);

export function forEachVisible(layout: Layout, visit: (cell: number) => void): void {
  const { top, left, bottom, right } = visibleCells(layout);
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) visit(row * layout.cols + col);
  }
}
