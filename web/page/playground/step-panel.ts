import { html, nothing, type TemplateResult } from "lit/html.js";
import { explainNow } from "../../element/explain.ts";
import { chip } from "../../element/markup.ts";
import { type Side, shownMoment, sidesOf } from "../../element/picture.ts";
import { type Board, budgetOf, positionOf } from "../../state/board.ts";
import { Tone, waveTone } from "../../state/tones.ts";
import type { App } from "./app.ts";

const mostShown = 9;

const hasLayers = (board: Board): boolean => board.problem.kind === "path" && budgetOf(board) > 0;

function queue({ words, session }: App, board: Board, side: Side): TemplateResult {
  const moment = shownMoment(session, side);
  if (!moment) return html`<p class="queue note">${words.queueIdle}</p>`;
  const { replay, step } = moment;
  const length = replay.joined[step] - replay.taken[step];
  if (length === 0) return html`<p class="queue note">${words.queueEmpty}</p>`;

  const entries = Array.from({ length: Math.min(length, mostShown) }, (_, place) => {
    const entry = replay.taken[step] + place;
    const layer = replay.layer[entry];
    const fields = [
      ...positionOf(board.grid, replay.cell[entry]),
      ...(hasLayers(board) ? [layer] : []),
    ];
    const tone = replay.shades
      ? Tone.Region + replay.shades[layer]
      : waveTone(replay.depth[entry], replay.deepest, hasLayers(board) ? layer : 0);
    return html`<li>${chip(session.palette, tone, fields.join(","))}</li>`;
  });
  const more = html`<li class="note">${words.more(length - mostShown)}</li>`;
  return html`<ol class="queue">${entries}${length > mostShown ? more : nothing}</ol>`;
}

export function stepPanel(app: App, board: Board): TemplateResult {
  const { words, session } = app;
  const { playing, lastComparison: comparison } = session.playback;
  const fields = hasLayers(board) ? words.queueBroken : words.queueFields;
  // With a mistake the sentence stands under the boards, and is here for screen readers.
  return html`<section class="step">
    ${comparison ? nothing : html`<h2>${words.thisStep}</h2>`}
    <p class=${comparison ? "unseen" : "sentence"} aria-live=${playing ? "off" : "polite"} aria-atomic="true">${explainNow(session)}</p>
    ${sidesOf(session).map(
      (side) => html`<h2>${words.queue} · ${comparison ? session.words[side] : fields}</h2>
        ${queue(app, board, side)}`,
    )}
  </section>`;
}
