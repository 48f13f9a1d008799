import { html, type TemplateResult } from "lit/html.js";
import { explainNow } from "../../element/explain.ts";
import { queues } from "../../element/panes/queue.ts";
import type { Board } from "../../model/board.ts";
import type { App } from "./app.ts";

/** What goes on at this step. A mistake's is longer, and gets more room. */
export function sentence({ words, session }: App): TemplateResult {
  const { playing, previewing, lastComparison } = session.playback;
  return html`<div class="sentence ${lastComparison ? "moral" : ""}"><p aria-live=${playing ? "off" : "polite"} aria-atomic="true">${previewing ? words.waveSpreads : explainNow(session)}</p></div>`;
}

export const stepPanel = ({ session }: App, board: Board): TemplateResult =>
  html`<section class="step">${queues(session, board)}</section>`;
