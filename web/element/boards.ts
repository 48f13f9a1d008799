import { html, nothing, type TemplateResult } from "lit/html.js";
import { layOut, rulerHeight } from "../render/viewport.ts";
import type { Board } from "../state/board.ts";
import type { Side } from "../state/moment.ts";
import { BoardCanvas } from "./canvas.ts";
import type { Comparison } from "./extras.ts";
import { listenToKeys } from "./key-input.ts";
import { layersAsked } from "./layers.ts";
import { sidesOf } from "./picture.ts";
import { listenToPointers, type Manners } from "./pointer-input.ts";
import type { Session } from "./session.ts";

/** Left to choose its own height, a figure gives a cell this many pixels, up to the second. */
const [roomyCell, tallest] = [56, 400];

const captionHeight = 32;

/** Whether two boards have larger cells one over the other than side by side. */
function stackBetter({ grid }: Board, { width, height }: DOMRectReadOnly): boolean {
  const stacked = layOut(grid, width, height / 2 - captionHeight);
  return stacked.cell > layOut(grid, width / 2, height - captionHeight).cell;
}

function caption(session: Session, comparison: Comparison, side: Side): TemplateResult {
  const [name, result, layer] = comparison.caption(session, side);
  const look = comparison.fails(side) ? "fails" : "";
  return html`<p class="caption ${side} ${look}"><span title=${name}>${name}</span> <b>${result}</b>${layer && html`<small>${layer}</small>`}</p>`;
}

/** A session's board or, for a mistake, the right and the wrong board side by side. */
export class Boards {
  readonly right: BoardCanvas;
  readonly wrong: BoardCanvas;
  readonly #session: Session;
  #room = new DOMRectReadOnly();

  constructor(session: Session, manners: Manners, frame: Element) {
    this.#session = session;
    new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      if (!manners.embedded && session.playback.lastComparison) session.changed();
    }).observe(frame);
    this.right = new BoardCanvas(session, "right");
    this.wrong = new BoardCanvas(session, "wrong");
    for (const canvas of this.both) {
      canvas.element.tabIndex = 0;
      // As an application, the board gets the arrow keys that a screen reader would keep.
      canvas.element.setAttribute("role", "application");
      listenToPointers(canvas, manners);
      listenToKeys(canvas, manners);
    }
  }

  get both(): BoardCanvas[] {
    return [this.right, this.wrong];
  }

  template(): TemplateResult {
    const { board, words, playback } = this.#session;
    if (!board) return html``;
    const { rows, cols } = board.grid;
    const comparison = playback.lastComparison;
    const height = Math.min(tallest, rows * roomyCell);
    const layers = layersAsked(this.#session).length;
    const shape = `--cols:${cols + 0.4};--rows:${rows};--ruler:${rulerHeight}px;--height:${height}px;--layers:${layers};--pairs:${Math.ceil(layers / 2)}`;
    const kind = comparison
      ? "pair"
      : layers
        ? `layered ${this.#session.view?.racers ? "race" : ""}`
        : "";
    const stacked = comparison && stackBetter(board, this.#room) ? "stacked" : "";
    const arrangement = `${kind} ${stacked} ${cols > 1.6 * rows ? "wide" : ""}`;
    return html`<div class="boards ${arrangement}">${sidesOf(this.#session).map((side) => {
      const { element } = this[side];
      const label = words.label(rows, cols);
      element.setAttribute("aria-label", comparison ? `${words[side]}. ${label}` : label);
      return html`${comparison ? caption(this.#session, comparison, side) : nothing}
        <div class="board" .style=${shape}>${element}</div>`;
    })}</div>`;
  }
}
