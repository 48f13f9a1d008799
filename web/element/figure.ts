import { html, nothing, type TemplateResult } from "lit/html.js";
import arrow from "lucide-static/icons/arrow-up-right.svg";
import { topicOf } from "../state/board.ts";
import { explainInOneLine } from "./explain.ts";
import { answerFacts } from "./explain-answer.ts";
import { icon } from "./markup.ts";
import { playButton, progressBar, scrubber } from "./play-controls.ts";
import type { Session } from "./session.ts";

export interface Figure {
  session: Session;
  boards: TemplateResult;
  /** The address of this grid in the playground. */
  link?: string;
  controls: boolean;
  /** Only the figure that has the focus speaks, or a page of them would all talk at once. */
  engaged: boolean;
  reset(): void;
}

function heading({ session, link }: Figure): TemplateResult {
  const { board, answer, words } = session;
  const fact = answer && answerFacts(session, answer.board, answer.solved)[0];
  return html`<div class="heading">
    <span class="topic">${board ? words.topic[topicOf(board.problem)] : "Gridwave"}</span>
    <span class="answer">${fact}</span>
    ${link && html`<a href=${link} target="_blank" rel="noopener">${words.open}${icon(arrow)}</a>`}
  </div>`;
}

function line(session: Session): unknown {
  if (session.fault) {
    return html`<span class="fault" role="alert">${session.phrase(session.fault)}</span>`;
  }
  if (session.progress !== undefined) return progressBar(session);
  return explainInOneLine(session);
}

/** The compact form of a board, for someone else's page. */
export function figureTemplate(figure: Figure): TemplateResult {
  const { session, boards, controls, engaged, reset } = figure;
  const { playback, words, board } = session;
  const bar = html`<div class="bar" title=${playback.unavailable ? words.tooLargeToPlay : nothing}>
    ${playButton(session)}${scrubber(session)}<button @click=${reset}>${words.reset}</button></div>`;
  return html`${heading(figure)}${boards}
    <div class="line"
      aria-live=${engaged && !playback.playing ? "polite" : "off"}><div>${line(session)}</div></div>
    ${controls && board ? bar : nothing}`;
}
