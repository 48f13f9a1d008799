import { defaultFont, type Stroke, type Surface } from "./surface.ts";
import type { Extent } from "./viewport.ts";

let scratch: HTMLCanvasElement | undefined;

/** Clears the canvas, and draws on it in CSS pixels. With a `size`, it gets the pixels for that. */
export function canvasSurface(canvas: HTMLCanvasElement, density: number, size?: Extent): Surface {
  for (const side of ["width", "height"] as const) {
    const pixels = size ? Math.round(size[side] * density) : canvas[side];
    if (canvas[side] !== pixels) canvas[side] = pixels;
  }
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.scale(density, density);
  context.lineCap = context.lineJoin = "round";
  context.textBaseline = "middle";
  let font = "";

  const snap = (length: number): number => Math.round(length * density) / density;

  function strokeWith({ colour, width, dashed }: Stroke): void {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dashed ? [width * 1.5, width * 2.2] : []);
    context.stroke();
  }

  return {
    density,
    box({ x, y, width, height }, radius, paint) {
      // Edges on whole device pixels keep the gaps between cells sharp and even.
      const [left, top] = [snap(x), snap(y)];
      context.beginPath();
      context.roundRect(left, top, snap(x + width) - left, snap(y + height) - top, radius);
      if (typeof paint !== "string") return strokeWith(paint);
      context.fillStyle = paint;
      context.fill();
    },
    lines(runs, stroke) {
      context.beginPath();
      for (const run of runs) {
        context.moveTo(run[0], run[1]);
        for (let at = 2; at < run.length; at += 2) context.lineTo(run[at], run[at + 1]);
      }
      strokeWith(stroke);
    },
    text(text, x, y, { size, colour, bold, align = "center", font: family = defaultFont }) {
      const wanted = `${bold ? 700 : 500} ${Math.round(size)}px ${family}`;
      // Setting a font is slow, even the same one.
      if (wanted !== font) context.font = font = wanted;
      context.textAlign = align;
      context.fillStyle = colour;
      context.fillText(text, x, y + size * 0.05);
    },
    shape(path, { x, y, width, height }, colour) {
      context.save();
      context.transform(width / 24, 0, 0, height / 24, x, y);
      context.fillStyle = colour;
      context.fill(new Path2D(path), "evenodd");
      context.restore();
    },
    image(image, { x, y, width, height }) {
      scratch ??= document.createElement("canvas");
      if (scratch.width !== image.width) scratch.width = image.width;
      if (scratch.height !== image.height) scratch.height = image.height;
      scratch.getContext("2d")?.putImageData(new ImageData(image.data, image.width), 0, 0);
      context.imageSmoothingEnabled = (width * density) / image.width < 2;
      context.drawImage(scratch, x, y, width, height);
    },
    clipped({ x, y, width, height }, draw) {
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      draw();
      context.restore();
      font = "";
    },
  };
}
