import type { Grid } from "../engine/types.ts";
import { canvasSurface } from "../render/canvas-surface.ts";
import { draw } from "../render/draw.ts";
import { type Layout, layOut, type View, wholeGrid, zoomed } from "../render/viewport.ts";
import { sameSize } from "../state/board.ts";
import { pictureOf, type Side } from "./picture.ts";
import type { Session } from "./session.ts";

/** Older iOS refuses a canvas with more pixels than this. */
const mostPixels = 4096 * 4096;

/** A canvas that shows a session's board, sharp at any density, and redrawn once a frame at most. */
export class BoardCanvas {
  readonly element: HTMLCanvasElement = document.createElement("canvas");
  readonly session: Session;
  readonly #side: Side;
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#size = contentRect;
    this.redraw();
  });
  #size = { width: 0, height: 0 };
  #view = wholeGrid;
  #viewed?: Grid;
  #frame = 0;
  #awake = false;

  constructor(session: Session, side: Side) {
    this.session = session;
    this.#side = side;
  }

  get layout(): Layout | undefined {
    const grid = this.session.board?.grid;
    if (!grid) return undefined;
    if (!this.#viewed || !sameSize(grid, this.#viewed)) this.#view = wholeGrid;
    this.#viewed = grid;
    return layOut(grid, this.#size.width, this.#size.height, this.#view);
  }

  /** A canvas that is asleep neither draws nor watches its size. */
  set awake(awake: boolean) {
    if (awake === this.#awake) return;
    this.#awake = awake;
    if (awake) this.#resizes.observe(this.element);
    else this.#resizes.disconnect();
  }

  look(view: View): void {
    this.#view = view;
    this.element.classList.toggle("zoomed", view.zoom > 1);
    this.redraw();
  }

  /** Zooms about the middle; 0 shows the whole grid. */
  zoom(factor: number): void {
    const { layout } = this;
    const { width, height } = this.#size;
    if (layout) this.look(factor ? zoomed(layout, factor, width / 2, height / 2) : wholeGrid);
  }

  redraw(): void {
    if (this.#awake) this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    this.#frame = 0;
    const { session, element, layout } = this;
    const { width, height } = this.#size;
    if (!layout || !session.board || !width || !height) return;
    const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (width * height)));
    const [across, down] = [Math.round(width * density), Math.round(height * density)];
    if (element.width !== across) element.width = across;
    if (element.height !== down) element.height = down;
    const scene = pictureOf(session, session.board, this.#side);
    draw({ surface: canvasSurface(element, density), scene, layout, palette: session.palette });
  }
}
