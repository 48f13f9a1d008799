import { type Drawing, forEachVisible } from "./drawing.ts";
import { centreOf } from "./viewport.ts";

/** How far a tag may hang below the grid. */
const overhang = 7;

/** Each tag hangs from the bottom of its cell. One at the end of the path is in its colour. */
export function drawTags({ surface, scene, layout, palette }: Drawing): void {
  const { tags, path = [] } = scene;
  if (!tags) return;
  const { cell: side, room, shown } = layout;
  const widest = side * tags.span - 2;
  forEachVisible(layout, (cell) => {
    const text = tags.at(cell);
    // The width in ems. A Korean syllable is a full one.
    const ems = text.length * 0.62 + (text.match(/[가-힣]/g)?.length ?? 0) * 0.38;
    const size = Math.min(Math.max(side * 0.3, 10), 17, (widest - 3) / ems);
    const [x, y] = centreOf(layout, cell);
    if (!text || size < 7 || y > shown.y + shown.height) return;
    const [width, height] = [Math.min(widest, size * (ems + 1)), size * 1.4];
    const spare = shown.width - width;
    const box = {
      x: shown.x + Math.max(Math.min(0, spare / 2), Math.min(x - width / 2 - shown.x, spare)),
      y: Math.min(y + side / 2 - height / 4, room.y + room.height + overhang - height),
      width,
      height,
    };
    const endsPath = cell === path[path.length - 1];
    surface.box(box, height / 2, endsPath ? palette.goal : palette.background);
    surface.box(box, height / 2, { colour: endsPath ? palette.background : palette.ink, width: 1 });
    const type = { size, colour: endsPath ? palette.background : palette.ink, bold: true };
    surface.text(text, box.x + width / 2, box.y + height / 2, type);
  });
}
