import { html, nothing, type TemplateResult } from "lit/html.js";
import foldLeft from "lucide-static/icons/panel-left-close.svg";
import cross from "lucide-static/icons/x.svg";
import { explainCell } from "../../element/explain.ts";
import type { Board } from "../../model/board.ts";
import { algorithmBar } from "./algorithm-bar.ts";
import { answerPanel, outputPanel } from "./answer-panel.ts";
import type { App } from "./app.ts";
import { iconButton } from "./controls.ts";
import { header } from "./header.ts";
import { inputPanel } from "./input-panel.ts";
import { legend } from "./legend.ts";
import { deferred } from "./load-deferred.ts";
import { codeMode } from "./modes.ts";
import { playBar } from "./play-bar.ts";
import { problemPanel } from "./problem-panel.ts";
import { sentence, stepPanel } from "./step-panel.ts";
import { toolbar } from "./toolbar.ts";
import { welcome } from "./welcome.ts";

function stage(app: App, board: Board): TemplateResult {
  const { words, session, element } = app;
  const arithmetic = explainCell(session);
  const { rows, cols, rivals } = board.grid;
  const isTwoByTwo = rivals?.length === 3 && cols < 2 * rows;
  return html`<section class="stage ${isTwoByTwo ? "two-by-two" : ""}" aria-label=${words.board} .style=${`--tall:${(rows + 1) / (cols + 1)}`}>
    ${toolbar(app, board)}${algorithmBar(app, board)}${element}
    <div class="arithmetic">
      <p role="status">${arithmetic}</p>
      ${session.pointing.cell < 0 ? html`<p class="note">${words.pointHint}</p>` : nothing}
    </div>
    ${legend(app)}${sentence(app)}${playBar(app)}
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

function explorePanels(app: App, board: Board): TemplateResult {
  const { words, inputShown } = app;
  const problem = problemPanel(app, board);
  function fold(): void {
    app.showInput(false);
    queueMicrotask(() => document.querySelector<HTMLElement>(".try")?.focus());
  }
  return html`${welcome(app)}
    <div class="panel left">
      <div class="row spread fold"><h2>${words.problem}</h2>
        ${iconButton(foldLeft, words.foldInput, fold, { class: "quiet small" })}</div>
      ${inputShown ? problem : nothing}${inputPanel(app, board)}
      ${deferred?.recentPanel(app)}${deferred?.examplesPanel(app, board)}${deferred?.gridPanel(app, board)}
    </div>
    ${stage(app, board)}
    <div class="panel right">
      ${inputShown ? nothing : problem}${answerPanel(app, board)}${outputPanel(app, board)}${deferred?.casesPanel(app, board)}
      ${stepPanel(app, board)}${deferred?.codePane(app, board)}
    </div>`;
}

export function layout(app: App): TemplateResult {
  const { board } = app.session;
  const panels = codeMode?.panels() ?? (board && explorePanels(app, board));
  const exploring = `${app.inputShown ? "" : "folded"} ${app.untouched ? "untouched" : ""}`;
  return html`${header(app)}
    <main class=${codeMode ? "my-code" : exploring}>${panels}<div class="notices" role="alert">${notice(app)}</div></main>
    ${app.dropping ? html`<div class="drop">${app.words.dropHere}</div>` : nothing}`;
}
