// What stands on cells or around them: frames, keys and doors, the house, the start and the goal.
import type { Tile } from "../board/tiles.ts";
import { Tone } from "../board/tones.ts";
import { labelSize, typeSizes } from "./draw-labels.ts";
import {
  type Drawing,
  mostStroked,
  smallestDrawnCell,
  squareOn,
  tileRadius,
  tileSide,
} from "./drawing.ts";
import type { CellMark } from "./scene.ts";
import { centreOf, isInside, type Layout } from "./viewport.ts";

const shapes = {
  key: "M7 6a6 6 0 1 0 5.65 8H16v4h3v-4h1v3h3v-7H12.65A6 6 0 0 0 7 6zM6 10a2 2 0 1 1 0 4a2 2 0 0 1 0-4z",
  door: "M5 22V9a7 7 0 0 1 14 0v13zM15 12.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 0 0 0-3z",
  lever: "M3 22v-2a4 4 0 0 1 4-4h2.2l4.6-7.6a3.6 3.6 0 1 1 2.6 1.4L12.7 16H15a4 4 0 0 1 4 4v2z",
};

/** The regions' shades that look like neither wave. A key and its doors share one. */
const shades = [1, 3, 4, 5, 6, 7];

interface Piece {
  shape: string;
  letter: string;
  tone: number;
  round: boolean;
}

export function pieceOf({ role, token, group, unique }: Tile): Piece {
  const round = role === "key";
  const shape = unique ? shapes.lever : shapes[round ? "key" : "door"];
  return { shape, letter: token, tone: Tone.Region + shades[Math.log2(group)], round };
}

export const house = "M12 4.5l8.5 7.5h-2.5v7h-4v-5h-4v5H6v-7H3.5z";

/** The start and the goal stay large enough to see, and to grab, on any grid. */
export const pieceSide = ({ cell }: Layout): number =>
  Math.max(cell * 0.41, Math.min(cell * 0.85, 20), 15);

function forEachMarked(
  { scene, layout }: Drawing,
  mark: CellMark,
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

  /** `depth` is how far inside the tile's edge the frame begins. */
  function frame(cell: number, colour: string, width: number, depth = 0): void {
    const side = inPixels ? 13 : tileSide(layout) - width - 2 * depth;
    const radius = inPixels ? side : Math.max(1, tileRadius(layout) - depth);
    surface.box(squareOn(layout, cell, side), radius, { colour, width });
  }

  let currentDepth = 0;

  if (!inPixels) {
    // On a wall, a dark frame needs a light line inside it.
    forEachMarked(drawing, "queued", (cell) => {
      if (drawing.scene.tone(cell) !== Tone.Wall) return;
      const casing = { colour: palette.background, width: thin };
      surface.box(squareOn(layout, cell, tileSide(layout) - 2 * thin), tileRadius(layout), casing);
    });
    forEachMarked(drawing, "queued", (cell) => frame(cell, palette.queue, thin));
    forEachMarked(drawing, "tie", (cell) => frame(cell, palette.path, thin));
    forEachMarked(drawing, "differs", (cell) => {
      // Cased, so that it shows on a red tile.
      frame(cell, palette.background, thin * 3.6);
      frame(cell, palette.wrong, thin * 2);
      if (cell === drawing.scene.marks.current?.[0]) currentDepth = thin * 2.4;
    });
  }
  forEachMarked(drawing, "current", (cell) => {
    // Cased, so that it shows on a wall. Within another frame it is thinner, to leave the label room.
    const width = currentDepth ? thin : thin * 1.6;
    frame(cell, palette.background, width + thin * 0.8, currentDepth - thin * 0.4);
    frame(cell, palette.ink, width, currentDepth);
  });

  forEachMarked(drawing, "pointed", (cell) => {
    const [x, y] = centreOf(layout, cell);
    const half = Math.max(13, tileSide(layout)) / 2 - thin / 2;
    const corners = [-half, half].flatMap((across) =>
      [-half, half].map((down) => {
        const [cornerX, cornerY] = [x + across, y + down];
        return [x + across / 2, cornerY, cornerX, cornerY, cornerX, y + down / 2];
      }),
    );
    surface.lines(corners, { colour: palette.background, width: thin * 2.6 });
    surface.lines(corners, { colour: palette.ink, width: thin * 1.3 });
  });
}

/** The house stands over its total or, in a small cell, gives way to it. */
function drawHouse(drawing: Drawing, cell: number): void {
  const { surface, scene, layout, palette } = drawing;
  const side = Math.max(16, tileSide(layout));
  const tile = squareOn(layout, cell, side);
  const size = labelSize(drawing, cell);
  const colour = palette.background;
  surface.box(tile, Math.max(3, tileRadius(layout)), palette.goal);
  if (!size) {
    surface.shape(house, tile, colour);
    return;
  }
  const [x, y] = centreOf(layout, cell);
  const hasRoom = side >= 26;
  const picture = { ...squareOn(layout, cell, side * 0.6), y: tile.y };
  if (hasRoom) surface.shape(house, picture, colour);
  surface.text(scene.label(cell), x, hasRoom ? y + side * 0.23 : y, { size, colour, bold: true });
}

/** A key, a door or a lever: its picture and letter over its number, or as much as has room. */
function drawPiece(drawing: Drawing, cell: number, { shape, letter, tone, round }: Piece): void {
  const { surface, scene, layout, palette } = drawing;
  const side = Math.max(14, tileSide(layout) * 0.9);
  const radius = round ? side : tileRadius(layout);
  const colour = palette.inks[tone];
  surface.box(squareOn(layout, cell, side + 2), radius, palette.background);
  surface.box(squareOn(layout, cell, side), radius, palette.fills[tone]);
  const [x, y] = centreOf(layout, cell);
  if (side < 24) {
    surface.text(letter, x, y, { size: side * 0.7, colour, bold: true });
    return;
  }
  const size = side < 36 ? 0 : labelSize(drawing, cell) * 0.8;
  const [width, middle] = [side * 0.42, size ? y - side * 0.12 : y];
  surface.shape(shape, { x: x - width * 0.9, y: middle - width / 2, width, height: width }, colour);
  surface.text(letter, x + side * 0.21, middle, { size: width * 0.9, colour, bold: true });
  if (size) surface.text(scene.label(cell), x, y + side * 0.26, { size, colour });
}

/** The start or the goal. It moves to its cell's corner once the cell has a number. */
function drawEnd(drawing: Drawing, cell: number, letter: string, colour: string): void {
  const { surface, scene, layout, palette } = drawing;
  const { note } = typeSizes(scene, tileSide(layout), cell);
  const hasLabel = labelSize(drawing, cell) > 0;
  const inCorner = hasLabel || (note > 0 && layout.cell >= smallestDrawnCell);
  const least = layout.cell < 18 ? 10 : 12;
  const side = inCorner ? Math.min(22, Math.max(least, layout.cell * 0.3)) : pieceSide(layout);
  // Where notes keep to their corners, the neighbour's lies just beyond this one.
  const farthest = layout.cell / 2 - (scene.notesStay && !hasLabel ? 4 : 0);
  const clear = Math.min(farthest, layout.cell / 4 + 4.5);
  const shift = inCorner ? Math.max((layout.cell - side) / 2 - 1, clear) : 0;
  const [x, y] = centreOf(layout, cell).map((middle) => middle - shift);
  const disc = (width: number) => ({ x: x - width / 2, y: y - width / 2, width, height: width });
  surface.box(disc(side + 2), side, palette.background);
  surface.box(disc(side), side, colour);
  const size = Math.max(8, side * 0.6);
  surface.text(letter, x, y, { size, colour: palette.background, bold: true });
}

/** Keys, the house, an author's rings, the start and the goal. They may overhang the edge of the grid. */
export function drawPieces(drawing: Drawing): void {
  const { surface, scene, layout, palette } = drawing;
  const isInView = (cell: number): boolean => isInside(layout.shown, ...centreOf(layout, cell));
  const forEachInView = (mark: CellMark, visit: (cell: number) => void): void =>
    forEachMarked(drawing, mark, (cell) => isInView(cell) && visit(cell));

  const pieces = scene.pieces.filter(([cell]) => isInView(cell));
  for (const [cell, tile] of pieces.slice(0, mostStroked)) drawPiece(drawing, cell, pieceOf(tile));
  // A door is large enough to cover the frames that say it waits, or differs.
  function frameAgain(mark: CellMark, colour: string, width: number): void {
    const marked = new Set(pieces.length > 0 ? Array.from(scene.marks[mark] ?? []) : []);
    for (const [cell] of pieces.filter(([cell]) => marked.has(cell)).slice(0, mostStroked)) {
      const frame = squareOn(layout, cell, Math.max(14, tileSide(layout) - width));
      surface.box(frame, tileRadius(layout), { colour, width });
    }
  }
  frameAgain("queued", palette.queue, 2);
  frameAgain("differs", palette.wrong, layout.cell < 28 ? 3 : 4);
  forEachInView("house", (cell) => drawHouse(drawing, cell));
  forEachInView("ringed", (cell) => {
    const ring = squareOn(layout, cell, Math.max(18, layout.cell * 0.92));
    const width = layout.cell < 28 ? 2 : 3;
    surface.box(ring, ring.width, { colour: palette.background, width: width + 2 });
    surface.box(ring, ring.width, { colour: palette.ringed, width });
  });
  forEachInView("start", (cell) => drawEnd(drawing, cell, scene.endLetters[0], palette.ink));
  forEachInView("goal", (cell) => drawEnd(drawing, cell, scene.endLetters[1], palette.goal));
}
