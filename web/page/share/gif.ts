import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { firstStep, type Timeline } from "../../model/player.ts";
import type { Poster } from "../../render/surface.ts";
import type { Watch } from "../../worker/serve.ts";
import { posterCanvas } from "./images.ts";

const mostFrames = 150;
const [runMs, restMs] = [10_000, 2500];
const unchanged = 255;

/** Every step if they are few; else every level; else an even sample of the levels. */
export function stepsToShow(timeline: Timeline): number[] {
  const { last, levels, pause, steps } = timeline;
  const isShort = (steps?.length ?? last + 1) <= mostFrames;
  const all = isShort ? (steps ?? Array.from({ length: last + 1 }, (_, step) => step)) : levels;
  const musts = [Math.max(firstStep(timeline), pause), last];
  const count = Math.min(all.length, mostFrames);
  const sample = Array.from(
    { length: count },
    (_, at) => all[Math.floor((at * all.length) / count)],
  );
  return [...new Set([...sample, ...musts])].sort((one, other) => one - other);
}

/** An animation of the playback, which rests on the answer and then repeats. */
export async function makeGif(poster: Poster, timeline: Timeline, watch: Watch): Promise<Blob> {
  const { width, height } = poster;
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  function pixelsAt(step: number): Uint8ClampedArray {
    posterCanvas(poster, step, 1, canvas);
    return context.getImageData(0, 0, width, height).data;
  }

  const steps = stepsToShow(timeline);
  // One palette for all frames, from a few of them, so that no colour flickers.
  const samples = [0.1, 0.45, 0.8, 1].map((share) => steps[Math.floor(share * (steps.length - 1))]);
  // Only the step where things go wrong has red in it.
  if (timeline.pause >= 0) samples[1] = timeline.pause;
  const sampled = new Uint8ClampedArray(samples.length * width * height * 4);
  for (const [at, step] of samples.entries()) sampled.set(pixelsAt(step), at * width * height * 4);
  const colours = quantize(sampled, unchanged);
  const palette = Array.from({ length: 256 }, (_, at) => colours[at] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [at, step] of steps.entries()) {
    await new Promise((resume) => setTimeout(resume));
    watch.signal?.throwIfAborted();
    watch.onProgress?.(at / steps.length);
    const indices = applyPalette(pixelsAt(step), colours);
    // What has not changed is left transparent, which makes the file many times smaller.
    const changes = indices.map((index, pixel) => (index === before?.[pixel] ? unchanged : index));
    const rests = step === timeline.last || step === timeline.pause;
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : palette,
      delay: rests ? restMs : Math.min(400, runMs / steps.length),
      transparent: before !== undefined,
      transparentIndex: unchanged,
      dispose: 1,
    });
    before = indices;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
