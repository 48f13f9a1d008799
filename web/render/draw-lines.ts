import { Tone } from "../state/tones.ts";
import { type Drawing, forEachVisible, mostStroked } from "./drawing.ts";
import type { Cells } from "./scene.ts";
import { centreOf, visibleCells } from "./viewport.ts";

/** The corners of a line through cells, in runs that leave out what is not in view. */
function runsThrough({ layout, scene }: Drawing, cells: Cells): number[][] {
  const { top, left, bottom, right } = visibleCells(layout);
  const { cols } = layout;
  const runs: number[][] = [];
  let run: number[] | undefined;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    const row = Math.floor(cell / cols);
    const col = cell - row * cols;
    if (row < top - 1 || row > bottom || col < left - 1 || col > right) {
      run = undefined;
      continue;
    }
    if (!run) {
      run = [];
      runs.push(run);
    }
    if (run.length > 2 && cell - cells[at - 1] === cells[at - 1] - cells[at - 2]) run.length -= 2;
    let [x, y] = centreOf(layout, cell);
    // A route stops at its building's door, and leaves the picture of it clear.
    if (at > 0 && at === cells.length - 1 && scene.tone(cell) === Tone.Building) {
      const [fromX, fromY] = centreOf(layout, cells[at - 1]);
      [x, y] = [(x + fromX) / 2, (y + fromY) / 2];
    }
    run.push(x, y);
  }
  return runs;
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

  stroke([scene.path ?? []], palette.path, Math.max(2.5, layout.cell * 0.13));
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
  surface.lines(edges, { colour: palette.path, width: layout.cell < 28 ? 2 : 3 });
}
