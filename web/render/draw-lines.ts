import { isSource } from "../board/tones.ts";
import { type Drawing, forEachVisible, mostStroked } from "./drawing.ts";
import type { Lanes } from "./lanes.ts";
import type { Cells } from "./scene.ts";
import { centreOf, visibleCells } from "./viewport.ts";

const arcShares = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((tenths) => tenths / 10);

/** The points between two others on an arc that bows upwards, as a jump does. */
function arcBetween([x, y]: number[], [toX, toY]: number[]): number[] {
  const [across, down] = [toX - x, toY - y];
  return arcShares.flatMap((share) => {
    // Any higher, and it would cross the numbers of the cells that it clears.
    const bow = 0.2 * share * (1 - share) * Math.sign(across);
    return [x + across * share + down * bow, y + down * share - across * bow];
  });
}

/** The corners of a line through cells, in runs that leave out what is not in view. */
function runsThrough({ layout, scene }: Drawing, cells: Cells): number[][] {
  const { top, left, bottom, right } = visibleCells(layout);
  const { cols } = layout;
  const runs: number[][] = [];
  let run: number[] | undefined;
  let [lastRow, lastCol, lastDown, lastAcross] = [0, 0, 0, 0];
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    const row = Math.floor(cell / cols);
    const col = cell - row * cols;
    if (row < top - 2 || row > bottom + 1 || col < left - 2 || col > right + 1) {
      run = undefined;
      continue;
    }
    if (!run) {
      run = [];
      runs.push(run);
    }
    let [x, y] = centreOf(layout, cell);
    const [down, across] = [row - lastRow, col - lastCol];
    if (run.length > 0 && Math.abs(down * across) > 1) {
      run.push(...arcBetween(run.slice(-2), [x, y]));
    } else if (run.length > 2 && down === lastDown && across === lastAcross) {
      run.length -= 2;
    }
    [lastRow, lastCol, lastDown, lastAcross] = [row, col, down, across];
    // A route stops at its source's edge, and leaves the picture of it clear.
    if (at > 0 && at === cells.length - 1 && isSource(scene.tone(cell))) {
      const [fromX, fromY] = centreOf(layout, cells[at - 1]);
      [x, y] = [(x + fromX) / 2, (y + fromY) / 2];
    }
    run.push(x, y);
  }
  return runs;
}

function drawLanes({ surface, palette }: Drawing, { line, arrows, gap }: Lanes): void {
  const width = Math.max(1.5, gap * 0.26);
  surface.lines([line, ...arrows], { colour: palette.background, width: width * 1.5 + 1 });
  surface.lines([line, ...arrows], { colour: palette.path, width });
}

export function drawLines(drawing: Drawing, inPixels: boolean): void {
  const { surface, scene, layout, palette } = drawing;

  function stroke(lines: Cells[], colour: string, width: number): void {
    const runs = lines
      .filter((line) => line.length > 1 && !(inPixels && line.length > mostStroked))
      .flatMap((line) => runsThrough(drawing, line));
    // A far-off board with many routes would be all line, and slow.
    const few = runs.reduce((points, run) => points + run.length / 2, 0) < 1500;
    if (few) surface.lines(runs, { colour: palette.background, width: width * 1.5 + 1 });
    surface.lines(runs, { colour, width: few || !inPixels ? width : 1 / surface.density });
  }

  if (scene.lanes && !inPixels) drawLanes(drawing, scene.lanes(layout));
  else stroke([scene.path ?? []], palette.path, Math.max(2.5, layout.cell * 0.11));
  // Beside a path, a route is the way to the cell that is pointed at, and must be told from it.
  const colour = scene.path ? palette.ink : palette.path;
  stroke(scene.routes, colour, Math.max(1.5, layout.cell * 0.055));
}

export function drawOutline({ surface, scene, layout, palette }: Drawing): void {
  const { outlined, rows, cols } = scene;
  if (!outlined) return;
  const half = layout.cell / 2;
  const edges: number[][] = [];
  forEachVisible(layout, (cell) => {
    if (!outlined(cell)) return;
    const [x, y] = centreOf(layout, cell);
    const { shown } = layout;
    // An edge on the grid's own border moves in, so that all of its width shows.
    const left = Math.max(x - half, shown.x + 1);
    const right = Math.min(x + half, shown.x + shown.width - 1);
    const top = Math.max(y - half, shown.y + 1);
    const bottom = Math.min(y + half, shown.y + shown.height - 1);
    const col = cell % cols;
    if (cell < cols || !outlined(cell - cols)) edges.push([left, top, right, top]);
    if (cell >= (rows - 1) * cols || !outlined(cell + cols))
      edges.push([left, bottom, right, bottom]);
    if (col === 0 || !outlined(cell - 1)) edges.push([left, top, left, bottom]);
    if (col === cols - 1 || !outlined(cell + 1)) edges.push([right, top, right, bottom]);
  });
  surface.lines(edges, { colour: palette.counted, width: layout.cell < 28 ? 2 : 3 });
}
