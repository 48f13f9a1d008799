import { html, nothing, type TemplateResult } from "lit/html.js";
import { rulerHeight } from "../render/viewport.ts";
import { BoardCanvas } from "./canvas.ts";
import { listenToKeys } from "./key-input.ts";
import type { Comparison } from "./lab.ts";
import { type Side, sidesOf } from "./picture.ts";
import { listenToPointers, type Manners } from "./pointer-input.ts";
import type { Session } from "./session.ts";

/** Left to choose its own height, a figure gives a cell this many pixels, up to the second. */
const [roomyCell, tallest] = [56, 400];

/** An output on one line, as much of it as fits beside a board. */
const inBrief = (output: string): string =>
  output.slice(0, 40).replaceAll("\n", " / ") + (output.length > 40 ? "…" : "");

/** Which side this is, and what it comes to. */
export function captionOf(
  { words, language }: Session,
  comparison: Comparison,
  side: Side,
): [string, string] {
  const { output, visits, capped } = comparison[side];
  return [
    side === "right" ? `✓ ${words.right}` : `✗ ${comparison.words[language].title}`,
    comparison.slow || capped ? words.visits(visits, capped) : inBrief(output),
  ];
}

function caption(session: Session, comparison: Comparison, side: Side): TemplateResult {
  const [name, result] = captionOf(session, comparison, side);
  return html`<p class="caption ${side}"><span>${name}</span> <b>${result}</b></p>`;
}

/** A session's board or, for a mistake, the right and the wrong board side by side. */
export class Boards {
  readonly right: BoardCanvas;
  readonly wrong: BoardCanvas;
  readonly #session: Session;

  constructor(session: Session, manners: Manners) {
    this.#session = session;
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
    const height = Math.min(tallest, rows * roomyCell) + rulerHeight;
    const shape = `--shape:${cols + 0.4}/${rows + 0.4};--height:${height}px`;
    const arrangement = comparison ? `pair ${cols > 1.6 * rows ? "wide" : ""}` : "";
    return html`<div class="boards ${arrangement}">${sidesOf(this.#session).map((side) => {
      const { element } = this[side];
      const label = words.label(rows, cols);
      element.setAttribute("aria-label", comparison ? `${words[side]}. ${label}` : label);
      return html`${comparison ? caption(this.#session, comparison, side) : nothing}
        <div class="board" .style=${shape}>${element}</div>`;
    })}</div>`;
  }
}
