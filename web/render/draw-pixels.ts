import { Tone } from "../board/tones.ts";
import { type Drawing, mostStroked } from "./drawing.ts";
import type { Cells } from "./scene.ts";
import type { Pixels } from "./surface.ts";
import { visibleCells } from "./viewport.ts";

let image: Pixels | undefined;

function colourRow(
  pixels: Uint32Array,
  at: number,
  tones: Uint8Array,
  stride: number,
  colours: Uint32Array,
): void {
  for (let cell = 0; cell < tones.length; cell += stride) pixels[at++] = colours[tones[cell]];
}

/** A far-off board: one pixel a cell, or a sample of the cells where there are more than pixels. */
export function drawPixels({ surface, scene, layout, palette }: Drawing): void {
  const { top, left, bottom, right } = visibleCells(layout);
  // An odd stride, because every second cell of a maze is all walls or all floor.
  const stride = Math.floor(0.9 / (layout.cell * surface.density)) | 1;
  const width = Math.ceil((right - left) / stride);
  const height = Math.ceil((bottom - top) / stride);
  if (image?.width !== width || image.height !== height) {
    image = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  }
  const pixels = new Uint32Array(image.data.buffer);
  const { cols } = scene;
  const colours = palette.pixels;
  // There is no room for an outline, so an outlined region is filled, if its cells can be told apart.
  const outlined = layout.cell >= 3 ? scene.outlined : undefined;

  for (let row = top, at = 0; row < bottom; row += stride, at += width) {
    const from = row * cols + left;
    const tones = outlined ? undefined : scene.tones?.(from, from + right - left);
    if (tones) {
      colourRow(pixels, at, tones, stride, colours);
      continue;
    }
    for (let place = 0; place < width; place++) {
      const cell = from + place * stride;
      pixels[at + place] = colours[outlined?.(cell) ? Tone.Queued : scene.tone(cell)];
    }
  }

  function plot(cells: Cells, plotted: number): void {
    for (let index = 0; index < cells.length; index++) {
      const row = Math.floor(cells[index] / cols);
      const col = cells[index] - row * cols;
      if (row < top || row >= bottom || col < left || col >= right) continue;
      pixels[(((row - top) / stride) | 0) * width + (((col - left) / stride) | 0)] =
        colours[plotted];
    }
  }
  plot(scene.marks.queued ?? [], Tone.Queued);
  plot(scene.marks.tie ?? [], Tone.Path);
  plot(scene.marks.differs ?? [], Tone.Path);
  for (const line of [scene.path ?? [], ...scene.routes]) {
    if (line.length > mostStroked) plot(line, Tone.Path);
  }

  const side = layout.cell;
  surface.image(image, {
    x: layout.x + left * side,
    y: layout.y + top * side,
    width: width * stride * side,
    height: height * stride * side,
  });
}
