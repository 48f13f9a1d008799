import type { Box } from "./viewport.ts";

export interface Stroke {
  colour: string;
  width: number;
  dashed?: boolean;
}

export interface Type {
  size: number;
  colour: string;
  bold?: boolean;
  /** In place of `defaultFont`. */
  font?: string;
  align?: "left" | "center" | "right";
}

/** An `ImageData`, which Node has not. */
export type Pixels = Pick<ImageData, "width" | "height" | "data">;

/** What a board is drawn on: a canvas, or an exported image. Lengths are in CSS pixels. */
export interface Surface {
  /** Device pixels to a CSS pixel. */
  readonly density: number;
  /** Fills a rounded box, or strokes its edge. */
  box(box: Box, radius: number, paint: string | Stroke): void;
  /** Strokes each run of points, given as x, y, x, y, … */
  lines(runs: number[][], stroke: Stroke): void;
  /** `y` is the middle of the text. */
  text(text: string, x: number, y: number, type: Type): void;
  /** Fills an SVG path of a 24 × 24 picture, by the even-odd rule, scaled to the box. */
  shape(path: string, box: Box, colour: string): void;
  /** Scales an image to the box, with hard edges where its pixels are large enough to see. */
  image(image: Pixels, box: Box): void;
  clipped(box: Box, draw: () => void): void;
}

/** A picture of a set size, at any step: what is saved as a PNG, an SVG or a GIF. */
export interface Poster {
  width: number;
  height: number;
  title: string;
  paint(surface: Surface, step: number): void;
}

export const monoFont =
  '"JetBrains Mono", ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

export const defaultFont =
  'Inter, Pretendard, system-ui, "Apple SD Gothic Neo", "Noto Sans KR", "Noto Sans CJK KR", sans-serif';
