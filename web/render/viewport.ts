import type { Position } from "../engine/types.ts";

export interface Size {
  rows: number;
  cols: number;
}

/** In CSS pixels. */
export interface Extent {
  width: number;
  height: number;
}

export interface Box extends Extent {
  x: number;
  y: number;
}

/** How far the user has zoomed, and which point is in the middle, as fractions of the grid. */
export interface Viewport {
  zoom: number;
  across: number;
  down: number;
}

/** Where things go on a surface, in CSS pixels. */
export interface Layout extends Size {
  view: Viewport;
  /** The side of a cell, and the top left corner of the grid. */
  cell: number;
  x: number;
  y: number;
  /** The room for the grid, and the part of that which the grid covers. */
  room: Box;
  shown: Box;
}

export const wholeGrid: Viewport = { zoom: 1, across: 0.5, down: 0.5 };

const largestCell = 96;
/** A goal in the last row or column overhangs a grid of small cells by this much. */
const margin = 8;
export const rulerHeight = 20;

/** Room for the row numbers, left of the grid. */
const rulerWidth = ({ rows }: Size): number => 12 + 7 * `${rows - 1}`.length;

/** The size of a surface on which a grid's cells have this side. */
export const roomFor = (size: Size, cell: number): Extent => ({
  width: Math.ceil(size.cols * cell) + rulerWidth(size) + margin,
  height: Math.ceil(size.rows * cell) + rulerHeight + margin,
});

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** Keeps the view within bounds: no smaller than the whole grid, and never off its edge. */
export function layOut(size: Size, width: number, height: number, wanted = wholeGrid): Layout {
  const { rows, cols } = size;
  const left = rulerWidth(size);
  const room = {
    x: left,
    y: rulerHeight,
    width: Math.max(1, width - left - margin),
    height: Math.max(1, height - rulerHeight - margin),
  };
  const fitting = Math.min(room.width / cols, room.height / rows, largestCell);
  const zoom = clamp(wanted.zoom, 1, Math.max(2, largestCell / fitting));
  const cell = fitting * zoom;
  const shownWidth = Math.min(room.width, cell * cols);
  const shownHeight = Math.min(room.height, cell * rows);
  const [halfAcross, halfDown] = [shownWidth / cell / cols / 2, shownHeight / cell / rows / 2];
  const across = clamp(wanted.across, halfAcross, 1 - halfAcross);
  const down = clamp(wanted.down, halfDown, 1 - halfDown);
  const [middleX, middleY] = [room.x + room.width / 2, room.y + room.height / 2];
  return {
    rows,
    cols,
    view: { zoom, across, down },
    cell,
    x: middleX - across * cols * cell,
    y: middleY - down * rows * cell,
    room,
    shown: {
      x: middleX - shownWidth / 2,
      y: middleY - shownHeight / 2,
      width: shownWidth,
      height: shownHeight,
    },
  };
}

/** The position under a point. It may be outside the grid. */
export const positionAt = (layout: Layout, x: number, y: number): Position => [
  Math.floor((y - layout.y) / layout.cell),
  Math.floor((x - layout.x) / layout.cell),
];

export const centreOf = (layout: Layout, cell: number): [x: number, y: number] => [
  layout.x + ((cell % layout.cols) + 0.5) * layout.cell,
  layout.y + (Math.floor(cell / layout.cols) + 0.5) * layout.cell,
];

export const isInside = (box: Box, x: number, y: number, slack = 0): boolean =>
  x >= box.x - slack &&
  x <= box.x + box.width + slack &&
  y >= box.y - slack &&
  y <= box.y + box.height + slack;

/** The rows and columns in view; `bottom` and `right` are one past the last. */
export function visibleCells(layout: Layout): Record<"top" | "left" | "bottom" | "right", number> {
  const { x, y, width, height } = layout.shown;
  const [top, left] = positionAt(layout, x + 0.01, y + 0.01);
  const [bottom, right] = positionAt(layout, x + width - 0.01, y + height - 0.01);
  return {
    top: clamp(top, 0, layout.rows - 1),
    left: clamp(left, 0, layout.cols - 1),
    bottom: clamp(bottom + 1, 1, layout.rows),
    right: clamp(right + 1, 1, layout.cols),
  };
}

export function panned({ view, cell, rows, cols }: Layout, byX: number, byY: number): Viewport {
  return { ...view, across: view.across - byX / cell / cols, down: view.down - byY / cell / rows };
}

/** Zooms so that the point (x, y) stays over the same part of the grid. */
export function zoomed(layout: Layout, factor: number, x: number, y: number): Viewport {
  const { room, view, cell } = layout;
  const zoom = clamp(view.zoom * factor, 1, Math.max(2, (largestCell * view.zoom) / cell));
  const pull = view.zoom / zoom - 1;
  const [fromX, fromY] = [x - room.x - room.width / 2, y - room.y - room.height / 2];
  return { ...panned(layout, fromX * pull, fromY * pull), zoom };
}

/** The view whose cells have this side, with a cell as near its middle as can be. */
export const closeUp = (
  { rows, cols, cell, view }: Layout,
  side: number,
  centre: number,
): Viewport => ({
  zoom: (view.zoom * side) / cell,
  across: ((centre % cols) + 0.5) / cols,
  down: (Math.floor(centre / cols) + 0.5) / rows,
});

/** The nearest view in which all of a cell shows. */
export function revealing(layout: Layout, cell: number): Viewport {
  const [x, y] = centreOf(layout, cell);
  const { shown } = layout;
  const half = layout.cell / 2;
  const toX = clamp(x, shown.x + half, shown.x + shown.width - half);
  const toY = clamp(y, shown.y + half, shown.y + shown.height - half);
  return panned(layout, toX - x, toY - y);
}

/** The same layout, farther along a larger surface. */
export function shifted(layout: Layout, byX: number, byY: number): Layout {
  const shift = <Placed extends { x: number; y: number }>(placed: Placed): Placed => ({
    ...placed,
    x: placed.x + byX,
    y: placed.y + byY,
  });
  return { ...shift(layout), room: shift(layout.room), shown: shift(layout.shown) };
}
