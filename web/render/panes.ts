// Several pictures of one grid on one surface, such as the layers of a search.
import { draw } from "./draw.ts";
import type { Drawing } from "./drawing.ts";
import {
  type Extent,
  type Layout,
  layOut,
  roomFor,
  rulerHeight,
  type Size,
  shifted,
  type Viewport,
} from "./viewport.ts";

const lineHeight = 17;

/** The room for the title over each pane: its lines, and its width however narrow the board. */
export interface Titles {
  lines: number;
  width: number;
}

export const oneLine: Titles = { lines: 1, width: 0 };

export const titleHeight = ({ lines }: Titles): number => 5 + lines * lineHeight;

/** `count` layouts of one size, in as many columns as make the cells largest. */
export function layOutPanes(
  size: Size,
  count: number,
  width: number,
  height: number,
  titles = oneLine,
  view?: Viewport,
): Layout[] {
  if (count === 1) return [layOut(size, width, height, view)];
  const title = titleHeight(titles);
  const inColumns = (columns: number): Layout =>
    layOut(size, width / columns, height / Math.ceil(count / columns) - title);
  const fitting = Math.floor(width / (0.8 * titles.width));
  let columns = Math.max(1, Math.min(count, fitting));
  for (let fewer = columns - 1; fewer > 0; fewer--) {
    if (inColumns(fewer).cell > inColumns(columns).cell) columns = fewer;
  }
  // Four stand two and two, where three and one would be no larger.
  columns = Math.ceil(count / Math.ceil(count / columns));
  // Each takes only the room that it fills, so that they stand together in the middle.
  const { room, shown } = inColumns(columns);
  const rows = Math.ceil(count / columns);
  const spare = Math.min(room.width - shown.width, width / columns - titles.width);
  const across = width / columns - Math.max(0, spare);
  const down = height / rows - room.height + shown.height;
  const pane = layOut(size, across, down - title, view);
  return Array.from({ length: count }, (_, at) =>
    shifted(
      pane,
      width / 2 + ((at % columns) - columns / 2) * across,
      height / 2 + (Math.floor(at / columns) - rows / 2) * down + title,
    ),
  );
}

/** The least height, up to `most`, that gives the panes cells of this size, or as near as can be. */
export function heightOfPanes(
  size: Size,
  count: number,
  width: number,
  most: number,
  cell: number,
  titles?: Titles,
): number {
  const cellAt = (height: number): number =>
    layOutPanes(size, count, width, height, titles)[0].cell;
  const wanted = Math.min(cell, cellAt(most));
  let [tooLow, enough] = [0, most];
  while (enough - tooLow > 1) {
    const height = (tooLow + enough) >> 1;
    if (cellAt(height) >= wanted - 1e-6) enough = height;
    else tooLow = height;
  }
  return enough;
}

/** The cell that two captioned boards get in a room: side by side, and one over the other. */
export function cellsOfPair(
  grid: Size,
  { width, height }: Extent,
  caption: number,
  gap = 0,
  captionAbreast = caption,
): { abreast: number; stacked: number } {
  return {
    abreast: layOut(grid, (width - gap) / 2, height - captionAbreast).cell,
    stacked: layOut(grid, width, height / 2 - caption).cell,
  };
}

/** The size of each board of a pair. It stacks for larger cells, unless they are ample already. */
export function fitPair(grid: Size, width: number, height: number): Extent & { stacked: boolean } {
  const [ampleCell, largestCell, caption, gap] = [48, 84, 34, 16];
  const cells = cellsOfPair(grid, { width, height }, caption, gap);
  const stacked = Math.min(ampleCell, cells.stacked) > cells.abreast;
  const cell = Math.min(largestCell, stacked ? cells.stacked : cells.abreast);
  return { stacked, ...roomFor(grid, evenCell(Math.max(0.1, cell))) };
}

/** Whole pixels keep the cells even. */
export const evenCell = (fitting: number): number => (fitting < 2 ? fitting : Math.floor(fitting));

export function drawPane(drawing: Drawing, title: string[]): void {
  const { surface, layout, palette } = drawing;
  const { x, y, width } = layout.shown;
  title.forEach((line, at) => {
    // A race's title may be wider than its pane, on a phone.
    const fitting = title.length > 1 ? (layout.room.width + 16) / (0.58 * line.length) : 13;
    const size = Math.max(10, Math.min(13, Math.floor(fitting)));
    const type = { size, colour: at === 0 ? palette.ink : palette.muted, bold: at === 0 };
    const up = rulerHeight + 8 + (title.length - 1 - at) * lineHeight;
    surface.text(line, x + width / 2, y - up, type);
  });
  draw(drawing);
}
