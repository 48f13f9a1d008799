import type { Session } from "../../element/session.ts";
import { drawSvg } from "../../render/svg-surface.ts";
import type { Watch } from "../../worker/serve.ts";
import { type Poster, posterCanvas } from "./poster.ts";
import type { Format } from "./sharing.ts";

/** Undefined for a GIF of a search that is too large to record. */
export async function makeImage(
  { playback }: Session,
  poster: Poster,
  format: Format,
  step: number,
  watch: Watch,
): Promise<Blob | undefined> {
  if (format === "svg") {
    const { width, height, title } = poster;
    const text = drawSvg(width, height, title, (surface) => poster.paint(surface, step));
    return new Blob([text], { type: "image/svg+xml" });
  }
  if (format === "png") {
    return new Promise((made) =>
      posterCanvas(poster, step, 2).toBlob((blob) => made(blob ?? undefined)),
    );
  }
  const [{ makeGif }] = await Promise.all([import("./gif.ts"), playback.load()]);
  return playback.timeline && makeGif(poster, playback.timeline, watch);
}
