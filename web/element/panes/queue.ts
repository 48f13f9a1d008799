import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Chip, frontiersOf, waitingOn } from "../../display/panes.ts";
import type { Board } from "../../model/board.ts";
import type { Session } from "../../model/session.ts";
import { paneWords } from "../../words/panes.ts";
import { chip } from "../markup.ts";

const mostShown = 9;

/** What waits in the frontier of each board, from the entry that leaves next. */
export function queues(session: Session, board: Board): TemplateResult[] {
  const words = paneWords[session.language];
  const item = ({ text, tone }: Chip) => html`<li>${chip(session.palette, tone, text)}</li>`;
  return frontiersOf(session).map((whose) => {
    const { title, chips, more, back } = waitingOn(
      session,
      board,
      whose,
      session.playback.step,
      mostShown,
    );
    const list = chips?.length
      ? html`<ol class="queue">${chips.map(item)}
          ${more ? html`<li class="note">${words.more(more)}</li>` : nothing}${back.map(item)}</ol>`
      : html`<p class="queue note">${chips ? words.empty : words.idle}</p>`;
    return html`<h2>${title}</h2>${list}`;
  });
}
