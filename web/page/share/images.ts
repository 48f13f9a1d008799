import type { Poster } from "../../element/poster/poster.ts";
import type { Session } from "../../element/session.ts";
import type { Pixels } from "../../render/surface.ts";
import { drawSvg } from "../../render/svg-surface.ts";
import type { Watch } from "../../worker/serve.ts";
import { posterCanvas } from "./poster-canvas.ts";
import type { Format } from "./sharing.ts";

export function pngAddress({ width, height, data }: Pixels): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(data, width), 0, 0);
  return canvas.toDataURL();
}

/** Undefined for a GIF of a search that is too large to record. */
export async function makeImage(
  { playback }: Session,
  poster: Poster,
  format: Format,
  step: number,
  watch: Watch,
): Promise<Blob | undefined> {
  if (format === "svg") {
    const text = drawSvg(poster, (surface) => poster.paint(surface, step), pngAddress);
    return new Blob([text], { type: "image/svg+xml" });
  }
  if (format === "png") {
    return new Promise((made) =>
      posterCanvas(poster, step, 2).toBlob((blob) => made(blob ?? undefined)),
    );
  }
  const { makeGif } = await import("./gif.ts");
  return playback.timeline && makeGif(poster, playback.timeline, watch);
}
