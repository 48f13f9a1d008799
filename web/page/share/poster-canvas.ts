import type { Poster } from "../../element/poster/poster.ts";
import { canvasSurface } from "../../render/canvas-surface.ts";

export function posterCanvas(
  poster: Poster,
  step: number,
  density: number,
  canvas = document.createElement("canvas"),
): HTMLCanvasElement {
  canvas.width = poster.width * density;
  canvas.height = poster.height * density;
  poster.paint(canvasSurface(canvas, density), step);
  return canvas;
}
