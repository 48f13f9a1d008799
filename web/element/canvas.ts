import { ref } from "lit/directives/ref.js";
import { html, type TemplateResult } from "lit/html.js";
import { sameSize } from "../board/board.ts";
import type { Side } from "../board/replay.ts";
import { layersApart, layerTitle, titlesOf } from "../display/layers.ts";
import { pictureOf } from "../display/scenes.ts";
import type { Grid } from "../engine/types.ts";
import type { Session } from "../model/session.ts";
import { Store } from "../model/store.ts";
import { canvasSurface } from "../render/canvas-surface.ts";
import { draw } from "../render/draw.ts";
import type { Palette } from "../render/palette.ts";
import { drawPane, layOutPanes } from "../render/panes.ts";
import type { Scene } from "../render/scene.ts";
import {
  closeUp,
  type Extent,
  isInside,
  type Layout,
  layOut,
  type Viewport,
  wholeGrid,
  zoomed,
} from "../render/viewport.ts";

/** Older iOS refuses a canvas with more pixels than this. */
const mostPixels = 4096 * 4096;

const usualType = 14;

/** A smaller cell is hard to read or to hit. */
const easyCell = 20;

/** A board that is only looked at. `label` is for a screen reader. */
export function stillCanvas(
  scene: Scene,
  palette: Palette,
  size: Extent,
  label: string,
): TemplateResult {
  const { width, height } = size;
  function paint(canvas?: Element): void {
    if (!canvas) return;
    const surface = canvasSurface(canvas as HTMLCanvasElement, devicePixelRatio, size);
    draw({ surface, scene, palette, layout: layOut(scene, width, height) });
  }
  return html`<canvas role="img" aria-label=${label} .style=${`width:${width}px;height:${height}px`} ${ref(paint)}></canvas>`;
}

/** A canvas that shows a session's board, sharp at any density, and redrawn once a frame at most. */
export class BoardCanvas extends Store<BoardCanvas> {
  readonly element: HTMLCanvasElement = document.createElement("canvas");
  readonly session: Session;
  readonly side: Side;
  /** The cells are small, or the view is zoomed already. */
  readonly wantsZoom: boolean = false;
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#measure(contentRect);
    this.redraw();
  });
  #size = { width: 0, height: 0 };
  /** The page's pixels in one of a layout's. The drawing grows with the type around it. */
  scale = 1;
  #view = wholeGrid;
  #viewed?: Grid;
  /** The layers that stand side by side. */
  #layers: number[] = [];
  #frame = 0;
  #awake = false;

  constructor(session: Session, side: Side) {
    super(session);
    this.session = session;
    this.side = side;
  }

  #measure({ width, height }: Extent): void {
    this.scale = Number.parseFloat(getComputedStyle(this.element).fontSize) / usualType || 1;
    this.#size = { width: width / this.scale, height: height / this.scale };
  }

  get #layouts(): Layout[] {
    const { board, playback, pointing, demands } = this.session;
    if (!board) return [];
    const { grid } = board;
    const { width, height } = this.#size;
    if (!this.#viewed || !sameSize(grid, this.#viewed)) this.#view = wholeGrid;
    this.#viewed = grid;
    // An edit drops the recording, and the cells must not move from under a stroke.
    const holdsStill = pointing.painting || (playback.sideBySide && !playback.replay);
    if (!holdsStill) this.#layers = layersApart(this.session, playback.step, width, height);
    const count = this.#layers.length || 1;
    const seenBy = (view: Viewport): Layout[] =>
      layOutPanes(grid, count, width, height, titlesOf(this.session), view);
    const layouts = seenBy(this.#view);
    // Until the user pans or zooms, an exercise is as near as it must be to be read.
    if (!demands || this.#view !== wholeGrid || !this.#isCropped(layouts[0])) return layouts;
    return seenBy(closeUp(layouts[0], demands.leastCell, demands.centre));
  }

  /** Whether the whole grid would have smaller cells than an exercise needs. */
  #isCropped({ cell, view }: Layout): boolean {
    return cell / view.zoom < (this.session.demands?.leastCell ?? 0);
  }

  get layout(): Layout | undefined {
    const layouts = this.#layouts;
    return layouts[this.session.pointing.pane] ?? layouts[0];
  }

  /** Makes `layout` that of the layer under a point. */
  aim(x: number, y: number): void {
    const under = this.#layouts.findIndex(({ shown }) => isInside(shown, x, y));
    if (under >= 0) this.session.pointing.aim(under);
  }

  /** A canvas that is asleep neither draws nor watches its size. */
  set awake(awake: boolean) {
    if (awake === this.#awake) return;
    this.#awake = awake;
    if (awake) this.#resizes.observe(this.element);
    else this.#resizes.disconnect();
  }

  look(view: Viewport): void {
    this.#view = view;
    this.element.classList.toggle("zoomed", view.zoom > 1);
    this.redraw();
  }

  /** Zooms about the middle; 0 shows the whole grid. */
  zoom(factor: number): void {
    const { layout } = this;
    if (!layout) return;
    const { x, y, width, height } = layout.room;
    this.look(factor ? zoomed(layout, factor, x + width / 2, y + height / 2) : wholeGrid);
  }

  redraw(): void {
    if (!this.#awake) return;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw(devicePixelRatio);
    });
  }

  /** Draws at once, even when asleep, and finely enough for paper. */
  print(): void {
    this.#measure({ width: this.element.clientWidth, height: this.element.clientHeight });
    this.#draw(Math.max(2, devicePixelRatio), true);
  }

  #draw(wantedDensity: number, onPaper = false): void {
    const { session, element } = this;
    const { board, palette } = session;
    const { width, height } = this.#size;
    if (!board || !width || !height) return;
    const density = Math.min(wantedDensity * this.scale, Math.sqrt(mostPixels / (width * height)));
    const surface = canvasSurface(element, density, this.#size);
    // Chrome prints what is transparent as white, even in a dark figure.
    if (onPaper) surface.box({ x: 0, y: 0, width, height }, 0, palette.background);
    const layouts = this.#layouts;
    element.classList.toggle("cropped", this.#isCropped(layouts[0]));
    for (const [at, layout] of layouts.entries()) {
      const layer = this.#layers.at(at);
      const scene = pictureOf(session, board, this.side, layer);
      const title = layerTitle(session, session.playback.step, layer);
      drawPane({ surface, scene, layout, palette }, title);
    }
    const wantsZoom = layouts[0].cell < easyCell || layouts[0].view.zoom > 1;
    if (wantsZoom !== this.wantsZoom) this.set({ wantsZoom });
  }
}
