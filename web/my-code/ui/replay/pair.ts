import { html, type TemplateResult } from "lit/html.js";
import { canvasSurface } from "../../../render/canvas-surface.ts";
import { draw } from "../../../render/draw.ts";
import type { Scene } from "../../../render/scene.ts";
import { layOut, rulerHeight, rulerWidth, type Size } from "../../../render/viewport.ts";
import type { Playground } from "../playground.ts";

export interface Picture {
  caption: unknown;
  /** For a screen reader. */
  label: string;
  scene: Scene;
}

const [largestCell, gap, captionHeight, footerHeight, margin] = [84, 16, 34, 56, 8];

/** The size of each of two boards in a room: side by side or stacked, whichever is larger. */
export function fitPair(grid: Size, width: number, height: number) {
  const [across, down] = [rulerWidth(grid) + margin, rulerHeight + margin];
  const cellIn = (wide: number, tall: number): number =>
    Math.min(largestCell, (wide - across) / grid.cols, (tall - down - captionHeight) / grid.rows);
  const [beside, above] = [cellIn((width - gap) / 2, height), cellIn(width, height / 2)];
  const stacked = above > 1.25 * beside;
  const fitting = Math.max(0.1, stacked ? above : beside);
  const cell = fitting < 2 ? fitting : Math.floor(fitting);
  return {
    stacked,
    width: Math.ceil(cell * grid.cols) + across,
    height: Math.ceil(cell * grid.rows) + down,
  };
}

/** Two boards of one size, which are looked at and not edited. */
export class Pair {
  readonly #page: Playground;
  readonly #canvases = [document.createElement("canvas"), document.createElement("canvas")];
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#room = contentRect;
    // Later, because the boards' new size would be a second change in one frame.
    requestAnimationFrame(() => this.#page.session.changed());
  });
  #room = { width: 0, height: 0 };
  #observed?: Element;
  #frame = 0;

  constructor(page: Playground) {
    this.#page = page;
  }

  /** `footer` goes right under the boards, in a strip of a set height. */
  template(pictures: Picture[], footer: unknown): TemplateResult {
    // With two columns the stage has a height of its own. With one, the boards take a share of the screen.
    const tallest = this.#page.twoColumns.matches
      ? this.#room.height - footerHeight
      : 0.56 * innerHeight;
    const { stacked, width, height } = fitPair(pictures[0].scene, this.#room.width, tallest);
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw(pictures, width, height));
    return html`<div class="replay"><div class="pair ${stacked ? "stacked" : ""}">${pictures.map(
      ({ caption, label }, side) => {
        const canvas = this.#canvases[side];
        canvas.setAttribute("role", "img");
        canvas.setAttribute("aria-label", label);
        canvas.style.cssText = `width:${width}px;height:${height}px`;
        return html`<div class="picture"><div class="caption">${caption}</div>${canvas}</div>`;
      },
    )}</div>
      <div class="under">${footer}</div></div>`;
  }

  #draw(pictures: Picture[], width: number, height: number): void {
    const room = this.#canvases[0].closest(".replay");
    if (room && room !== this.#observed) {
      this.#resizes.disconnect();
      this.#resizes.observe(room);
      this.#observed = room;
    }
    for (const [side, { scene }] of pictures.entries()) {
      const canvas = this.#canvases[side];
      canvas.width = Math.round(width * devicePixelRatio);
      canvas.height = Math.round(height * devicePixelRatio);
      const surface = canvasSurface(canvas, devicePixelRatio);
      draw({
        surface,
        scene,
        layout: layOut(scene, width, height),
        palette: this.#page.session.palette,
      });
    }
  }
}
