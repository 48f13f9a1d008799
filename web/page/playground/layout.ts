import { html, nothing, type TemplateResult } from "lit/html.js";
import foldLeft from "lucide-static/icons/panel-left-close.svg";
import cross from "lucide-static/icons/x.svg";
import type { Board } from "../../board/board.ts";
import { iconButton } from "../../element/controls.ts";
import { queues } from "../../element/panes/panes.ts";
import { answerPanel } from "./answer-panel.ts";
import type { App } from "./app.ts";
import { casesPanel } from "./cases-panel.ts";
import { codePane, foldedCodePane } from "./code-pane.ts";
import { gridPanel } from "./grid-panel.ts";
import { header } from "./header.ts";
import { inputPanel } from "./input-panel.ts";
import { outputPanel } from "./output-panel.ts";
import { examplesPanel, problemPanel } from "./problem-panel.ts";
import { recentPanel } from "./recent-panel.ts";
import { stage } from "./stage.ts";
import { welcome } from "./welcome.ts";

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
  const { words, session } = app;
  const { inputShown } = app.panels;
  const problem = problemPanel(app, board);
  const pane = app.progress.hidesSolution(board.problem) ? foldedCodePane : codePane;
  function fold(): void {
    app.panels.showInput(false);
    queueMicrotask(() => document.querySelector<HTMLElement>(".try")?.focus());
  }
  return html`${welcome(app)}
    <div class="panel left">
      <div class="row spread fold"><h2>${words.problem}</h2>
        ${iconButton(foldLeft, words.foldInput, fold, { class: "quiet small" })}</div>
      ${inputShown ? problem : nothing}${inputPanel(app, board)}
      ${examplesPanel(app, board)}${gridPanel(app, board)}${recentPanel(app)}
    </div>
    ${stage(app, board)}
    <div class="panel right">
      ${inputShown ? nothing : problem}${answerPanel(app, board)}${session.disclose(outputPanel)?.(app, board)}${casesPanel(app, board)}
      <section class="step">${queues(session, board)}</section>${pane(app, board)}
    </div>`;
}

export function layout(app: App): TemplateResult {
  const { codeMode } = app;
  const { board, playback } = app.session;
  const panels = codeMode?.panels() ?? (board && explorePanels(app, board));
  const isSideBySide = !playback.mistake && (board?.grid.rivals || playback.sideBySide);
  const exploring = `${app.panels.inputShown ? "" : "folded"} ${app.untouched ? "untouched" : ""} ${isSideBySide ? "side-by-side" : ""}`;
  return html`${header(app)}
    <main class=${codeMode ? "my-code" : exploring}>${panels}<div class="notices" role="alert">${notice(app)}</div></main>
    ${app.dropping ? html`<div class="drop">${app.words.dropHere}</div>` : nothing}`;
}
