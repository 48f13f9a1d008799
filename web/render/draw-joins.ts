// What makes the cells of a region into one piece.
import { type Drawing, forEachVisible, squareOn, tileSide } from "./drawing.ts";
import { centreOf } from "./viewport.ts";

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
