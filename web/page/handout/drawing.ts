// A board for a printer that has only black.

import type { Board } from "../../board/board.ts";
import { floorDigit, isPiece } from "../../board/tiles.ts";
import { bareTones, fireShades, Tone } from "../../board/tones.ts";
import type { LegendEntry, Swatch } from "../../families/common/view.ts";
import { draw } from "../../render/draw.ts";
import { foldedCorner } from "../../render/draw-cells.ts";
import { pieceOf } from "../../render/draw-marks.ts";
import { type Palette, paletteOf } from "../../render/palette.ts";
import type { Scene } from "../../render/scene.ts";
import { drawSvg } from "../../render/svg-surface.ts";
import { layOut, roomFor } from "../../render/viewport.ts";
import { pngAddress } from "../share/images.ts";

const [black, shade, white, gridLine] = [0, 205, 255, "#999"];

const grey = (level: number): string => `rgb(${level},${level},${level})`;

/** Tiles keep their darkness. What a search has coloured is white, and goes by its numbers. */
export function paperPalette({ problem }: Board, legend: LegendEntry[]): Palette {
  const screen = paletteOf("light");
  const tiles = [...bareTones(problem), Tone.Broken];
  const floor = bareTones(problem)[floorDigit(problem)];
  const shaded = [
    ...legend.flatMap(([, { tone, shaded }]) => (shaded ? [tone] : [])),
    // Its shape tells a key from its door.
    ...problem.tiles.filter(isPiece).map((tile) => pieceOf(tile).tone),
  ];
  const levels = screen.fills.map((fill, tone) => {
    const [red, green, blue] = (fill.match(/\d+/g) ?? []).map(Number);
    // Numbers alone would not tell the fire's wave from the runner's.
    if (tone >= Tone.Fire && tone < Tone.Fire + fireShades) return shade;
    if (shaded.includes(tone)) return shade;
    const isTile = tiles.includes(tone) && tone !== floor;
    return isTile ? Math.round(0.3 * red + 0.59 * green + 0.11 * blue) : white;
  });
  const lines = Object.fromEntries(Object.keys(screen).map((name) => [name, grey(black)]));
  return {
    ...screen,
    ...lines,
    background: grey(white),
    broken: grey(white),
    fills: levels.map(grey),
    inks: levels.map((level) => grey(level < 128 ? white : black)),
    pixels: new Uint32Array(Uint8Array.from(levels.flatMap((at) => [at, at, at, 255])).buffer),
  };
}

export function boardSvg(scene: Scene, palette: Palette, title: string, cell: number): string {
  const { width, height } = roomFor(scene, cell);
  const layout = layOut(scene, width, height);
  return drawSvg(
    { width, height, title },
    (surface) => {
      // It shows in the gaps between white cells.
      surface.box(layout.shown, 4, gridLine);
      draw({ surface, scene, layout, palette });
    },
    pngAddress,
  );
}

/** With no colour behind it, the corner of a swatch must be larger than a cell's. */
const enlarged = (swatch: Swatch): Swatch =>
  swatch.shape?.[0] === foldedCorner ? { ...swatch, shape: ["M21 11v10H11z", "fold"] } : swatch;

/** The entries of the legend that can be told apart without colour. */
export function paperLegend(legend: LegendEntry[], palette: Palette): LegendEntry[] {
  return legend
    .filter(
      ([, { tone, frame, shape }]) =>
        frame === "queue" ||
        frame === "ringed" ||
        (tone !== undefined && (shape || palette.fills[tone] !== grey(white))),
    )
    .map(([name, ...swatches]) => [name, ...swatches.map(enlarged)] as LegendEntry);
}
