import { html, nothing, type TemplateResult } from "lit/html.js";
import arrow from "lucide-static/icons/arrow-up-right.svg";
import { longestExplanation } from "../display/comparison.ts";
import { answerFacts, explainCell, explainNow } from "../display/explain.ts";
import { layerShown } from "../display/layers.ts";
import { topicOf } from "../families/topics.ts";
import type { Session } from "../model/session.ts";
import { gaugeTemplate, playButton, progressBar, revealButton, scrubber } from "./controls.ts";
import { icon, rich } from "./markup.ts";

export interface Figure {
  session: Session;
  boards: TemplateResult;
  canvas: HTMLCanvasElement;
  /** The address of this grid in the playground. */
  link?: string;
  /** The author's sentence, in place of ours. */
  caption?: string;
  /** The queue and the code, where the author has asked for them. */
  panes?: unknown;
  controls: boolean;
  /** The author has set the layers side by side. */
  isApart: boolean;
  /** Only the figure that has the focus speaks, or a page of them would all talk at once. */
  engaged: boolean;
  reset(): void;
}

function heading({ session, link }: Figure): TemplateResult {
  const { board, words, playback } = session;
  const fact = playback.hidden && board ? revealButton(session) : answerFacts(session)[0];
  return html`<div class="heading">
    <span class="topic">${board ? topicOf(board.problem)[session.language].name : "Gridwave"}</span>
    <span class="answer ${playback.count ? "sum" : ""}">${fact}</span>
    ${link && html`<a href=${link} target="_blank" rel="noopener">${words.open}${icon(arrow)}</a>`}
  </div>`;
}

function line({ session, caption }: Figure): unknown {
  if (session.error) {
    return html`<span class="error" role="alert">${session.phrase(session.error)}</span>`;
  }
  if (session.progress !== undefined) return progressBar(session);
  const cell = explainCell(session);
  const sentence = (): unknown => caption ?? rich(explainNow(session), session.palette);
  // A bare grid has only a cell's name to tell, which is no reason to take the question away.
  if (session.playback.asking)
    return [sentence(), cell && html` <span class="topic">${cell}</span>`];
  return cell === undefined ? sentence() : rich(cell, session.palette);
}

/** The compact form of a board, for someone else's page. */
export function figureTemplate(figure: Figure): TemplateResult {
  const { session, boards, panes, controls, engaged, reset } = figure;
  const { playback, words, board } = session;
  const bar = html`<div class="bar" title=${playback.unavailable ? words.tooLargeToPlay : nothing}>
    ${playButton(session)}${scrubber(session)}<button @click=${reset}>${words.reset}</button></div>`;
  const gauge = controls ? gaugeTemplate(session, figure.isApart ? "all" : undefined) : nothing;
  const layer = gauge === nothing ? layerShown(session, playback.step) : undefined;
  return html`${heading(figure)}${layer && html`<div class="layer">${layer}</div>`}${boards}${gauge}
    <div class="line" data-longest=${figure.caption ?? longestExplanation(session) ?? nothing}
      aria-live=${engaged && !playback.playing ? "polite" : "off"}><div tabindex=${playback.mistake || figure.caption ? 0 : nothing}>${line(figure)}</div></div>
    ${controls && board ? bar : nothing}${panes}`;
}
