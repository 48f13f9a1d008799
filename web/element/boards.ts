import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Board } from "../board/board.ts";
import type { Side } from "../board/replay.ts";
import { captionOf, fails } from "../display/comparison.ts";
import {
  layersOnPhone,
  leastForLayers,
  pairAbreast,
  pairStacked,
  phoneWidth,
  standsAbreast,
} from "../display/heights.ts";
import { layersAsked } from "../display/layers.ts";
import { sidesOf } from "../display/scenes.ts";
import type { ComparedMistake } from "../model/comparison.ts";
import type { Session } from "../model/session.ts";
import { Store } from "../model/store.ts";
import { cellsOfPair } from "../render/panes.ts";
import { rulerHeight } from "../render/viewport.ts";
import { BoardCanvas } from "./canvas.ts";
import { listenToKeys } from "./key-input.ts";
import { listenToPointers } from "./pointer-input.ts";

/** Left to choose its own height, a figure gives a cell this many pixels, up to the second. */
const [roomyCell, tallest] = [56, 400];

const captionHeight = 32;

/** Whether two boards have larger cells one over the other than side by side. */
function stackBetter({ grid }: Board, room: DOMRectReadOnly): boolean {
  const { abreast, stacked } = cellsOfPair(grid, room, captionHeight);
  return stacked > abreast;
}

function caption(session: Session, comparison: ComparedMistake, side: Side): TemplateResult {
  const [name, result, layer] = captionOf(session, comparison, side);
  const look = fails(comparison, side) ? "fails" : "";
  return html`<p class="caption ${side} ${look}"><span title=${name}>${name}</span> <b>${result}</b>${layer && html`<small>${layer}</small>`}</p>`;
}

/** A session's board or, for a mistake, the right and the wrong board side by side. */
export class Boards extends Store<Boards> {
  readonly right: BoardCanvas;
  readonly wrong: BoardCanvas;
  readonly #session: Session;
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#room = contentRect;
    if (this.#session.playback.lastComparison) this.set();
  });
  #room?: DOMRectReadOnly;
  #layers = 0;

  constructor(session: Session) {
    super(session);
    this.#session = session;
    this.right = new BoardCanvas(session, "right");
    this.wrong = new BoardCanvas(session, "wrong");
    for (const canvas of this.both) {
      canvas.element.tabIndex = 0;
      // As an application, the board gets the arrow keys that a screen reader would keep.
      canvas.element.setAttribute("role", "application");
      listenToPointers(canvas);
      listenToKeys(canvas);
    }
  }

  get both(): BoardCanvas[] {
    return [this.right, this.wrong];
  }

  readonly #watch = (element?: Element): void => {
    this.#resizes.disconnect();
    if (element) this.#resizes.observe(element);
  };

  /** The heights that the style sheet chooses from, where there are several boards. */
  #heights({ grid }: Board): Record<string, number> {
    const [session, layers] = [this.#session, this.#layers];
    if (session.playback.lastComparison) {
      return { phone: pairStacked(session, grid, 40), lowest: pairAbreast(session, grid) };
    }
    if (!layers) return {};
    return {
      phone: layersOnPhone(session, grid, layers),
      lowest: leastForLayers(session, grid, layers, 2 * phoneWidth),
      "lowest-on-phone": leastForLayers(session, grid, layers, phoneWidth),
    };
  }

  /** With `keepsRoom`, the room for layers stays while one shows alone, or all are solved anew. */
  template(keepsRoom = false): TemplateResult {
    const { board, words, playback, view } = this.#session;
    if (!board) return html``;
    const { rows, cols } = board.grid;
    const comparison = playback.lastComparison;
    const height = Math.min(tallest, rows * roomyCell);
    const layers =
      layersAsked(this.#session).length || (keepsRoom && view?.layers ? this.#layers : 0);
    this.#layers = layers;
    const shape = `--cols:${cols + 0.4};--rows:${rows};--ruler:${rulerHeight}px;--height:${height}px;--layers:${layers};--pairs:${Math.ceil(layers / 2)}`;
    const layered = `layered ${view?.racers ? "race" : ""} ${playback.layer === undefined ? "" : "alone"}`;
    const kind = comparison ? "pair" : layers ? layered : "";
    const room = comparison && this.#room;
    const stacked = room && stackBetter(board, room) ? "stacked" : "";
    const abreast = room && standsAbreast(this.#session, board.grid, room) ? "abreast" : "";
    const heights = Object.entries(this.#heights(board)).map(([name, px]) => `--${name}:${px}px`);
    return html`<div class="boards ${kind} ${stacked} ${abreast}" .style=${heights.join(";")} ${ref(this.#watch)}>${sidesOf(
      this.#session,
    ).map((side) => {
      const { element } = this[side];
      const label = words.label(rows, cols);
      element.setAttribute("aria-label", comparison ? `${words[side]}. ${label}` : label);
      return html`${comparison ? caption(this.#session, comparison, side) : nothing}
        <div class="board" .style=${shape}>${element}</div>`;
    })}</div>`;
  }
}
