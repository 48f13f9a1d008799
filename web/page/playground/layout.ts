import { html, nothing, type TemplateResult } from "lit/html.js";
import cross from "lucide-static/icons/x.svg";
import { explainNow } from "../../element/explain.ts";
import { explainCell } from "../../element/explain-cell.ts";
import type { Board } from "../../state/board.ts";
import { answerPanel, outputPanel } from "./answer-panel.ts";
import type { App } from "./app.ts";
import { iconButton } from "./controls.ts";
import { header } from "./header.ts";
import { inputPanel } from "./input-panel.ts";
import { legend } from "./legend.ts";
import { playBar } from "./play-bar.ts";
import { problemPanel } from "./problem-panel.ts";
import { stepPanel } from "./step-panel.ts";
import { toolbar } from "./toolbar.ts";

function stage(app: App, board: Board): TemplateResult {
  const { words, session, element } = app;
  const arithmetic = explainCell(session);
  const { rows, cols } = board.grid;
  return html`<section class="stage" aria-label=${words.board} .style=${`--tall:${(rows + 1) / (cols + 1)}`}>
    ${toolbar(app, board)}${element}
    ${session.playback.lastComparison ? html`<p class="moral" aria-hidden="true">${explainNow(session)}</p>` : nothing}
    <div class="arithmetic">
      <p role="status">${arithmetic}</p>
      ${session.pointing.cell < 0 ? html`<p class="note">${words.pointHint}</p>` : nothing}
    </div>
    ${legend(app, board)}${playBar(app)}
  </section>`;
}

function notice(app: App): unknown {
  const { notice, words, session } = app;
  if (!notice) return nothing;
  function undo(): void {
    session.undo();
    app.notify();
  }
  return html`<div class="notice ${notice.bad ? "bad" : ""}"><span>${notice.text()}</span>
    ${notice.undoable ? html`<button class="link" @click=${undo}>${words.undo}</button>` : nothing}
    ${iconButton(cross, words.close, () => app.notify(), { class: "quiet small" })}</div>`;
}

export function layout(app: App): TemplateResult {
  const { board } = app.session;
  const panels =
    board &&
    html`<div class="panel left">
        ${problemPanel(app, board)}${inputPanel(app, board)}
        ${app.later?.examplesPanel(app, board)}${app.later?.gridPanel(app, board)}
      </div>
      ${stage(app, board)}
      <div class="panel right">
        ${answerPanel(app, board)}${outputPanel(app, board)}
        ${stepPanel(app, board)}${app.later?.codePane(app, board)}
      </div>
      <a class="tutorial" href="tutorial.html">${app.words.tutorial}</a>`;
  return html`${header(app)}
    <main>${panels}<div class="notices" role="alert">${notice(app)}</div></main>
    ${app.dropping ? html`<div class="drop">${app.words.dropHere}</div>` : nothing}`;
}
