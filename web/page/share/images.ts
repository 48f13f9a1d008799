import { canvasSurface } from "../../render/canvas-surface.ts";
import type { Pixels, Poster } from "../../render/surface.ts";
import { drawSvg } from "../../render/svg-surface.ts";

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

export function pngAddress({ width, height, data }: Pixels): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(data, width), 0, 0);
  return canvas.toDataURL();
}

export async function makeStill(
  poster: Poster,
  format: "png" | "svg",
  step: number,
): Promise<Blob | null> {
  if (format === "png") return new Promise((made) => posterCanvas(poster, step, 2).toBlob(made));
  const text = drawSvg(poster, (surface) => poster.paint(surface, step), pngAddress);
  return new Blob([text], { type: "image/svg+xml" });
}
