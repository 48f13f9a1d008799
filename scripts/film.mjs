import { createRequire } from "node:module";

/** Node finds no named exports in this package. @type {typeof import("gifenc")} */
const { applyPalette, GIFEncoder, quantize } = createRequire(import.meta.url)("gifenc");

/** @typedef {import("@playwright/test").Page} Page */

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

  /**
   * @param {Page} page
   * @param {number} delay in milliseconds
   * @param {Page | import("@playwright/test").Locator} [part] what is in the picture
   */
  async shoot(page, delay, part = page) {
    const png = await part.screenshot({ animations: "disabled" });
    this.#frames.push({ ...(await page.evaluate(decode, png.toString("base64"))), delay });
  }

  /** Each frame holds only what has changed, so all share one palette, from a few of them. */
  gif() {
    const samples = [0.2, 0.6, 1].map(
      (share) => this.#frames[Math.floor(share * (this.#frames.length - 1))],
    );
    const sampled = new Uint8ClampedArray(samples.flatMap(({ pixels }) => [...pixels]));
    const colours = quantize(sampled, unchanged);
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
