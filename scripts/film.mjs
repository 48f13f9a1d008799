import { createRequire } from "node:module";

/** Node finds no named exports in this package. @type {typeof import("gifenc")} */
const { applyPalette, GIFEncoder, quantize } = createRequire(import.meta.url)("gifenc");

const unchanged = 255;

/** Runs in the page, since Node cannot decode a PNG. @param {string} base64 */
async function decode(base64) {
  const image = new Image();
  image.src = `data:image/png;base64,${base64}`;
  await image.decode();
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0);
  return { width, height, pixels: context.getImageData(0, 0, width, height).data };
}

/** A GIF of screenshots. They are taken one at a time, so a slow machine makes the same film. */
export class Film {
  /** @type {(Awaited<ReturnType<typeof decode>> & { delay: number })[]} */
  #frames = [];

  /** @param {import("@playwright/test").Page} page @param {number} delay in milliseconds */
  async shoot(page, delay) {
    const png = await page.screenshot({ animations: "disabled" });
    this.#frames.push({ ...(await page.evaluate(decode, png.toString("base64"))), delay });
  }

  /** The last frame gives the colours, and each frame holds only what has changed. */
  gif() {
    const colours = quantize(this.#frames[this.#frames.length - 1].pixels, unchanged);
    const palette = Array.from({ length: 256 }, (_, at) => colours[at] ?? [0, 0, 0]);
    const frames = this.#frames.map(({ pixels }) => applyPalette(pixels, colours));
    const gif = GIFEncoder();
    for (const [at, { width, height, delay }] of this.#frames.entries()) {
      const before = frames[at - 1];
      const changes = frames[at].map((index, pixel) =>
        index === before?.[pixel] ? unchanged : index,
      );
      gif.writeFrame(changes, width, height, {
        palette: before ? undefined : palette,
        delay,
        transparent: at > 0,
        transparentIndex: unchanged,
        dispose: 1,
      });
    }
    gif.finish();
    return gif.bytes();
  }
}
