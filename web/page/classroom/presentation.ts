import { html, nothing, type TemplateResult } from "lit/html.js";
import eyeOff from "lucide-static/icons/eye-off.svg";
import expand from "lucide-static/icons/maximize.svg";
import panel from "lucide-static/icons/panel-right.svg";
import cross from "lucide-static/icons/x.svg";
import type { Board } from "../../board/board.ts";
import { answerFacts, explainCell, explainNow } from "../../display/explain.ts";
import { iconButton, progressBar, select } from "../../element/controls.ts";
import { rich } from "../../element/markup.ts";
import { queues } from "../../element/panes/panes.ts";
import type { Example } from "../../families/common/family.ts";
import { problemWords } from "../../families/problems.ts";
import { classroomWords } from "../../words/classroom.ts";
import type { App } from "../playground/app.ts";
import { codePane } from "../playground/code-pane.ts";
import { exampleBoard, exampleOf, open } from "../playground/opening.ts";
import { legend, playBar } from "../playground/stage.ts";
import { algorithmBar, toolbar } from "../playground/toolbar.ts";

function examples(app: App, board: Board): TemplateResult {
  const { words, language, session } = app;
  const { examples } = problemWords[board.problem.id];
  const shown = examples.indexOf(exampleOf(board) as Example);
  const choices = examples.map((example, at): [number, string] => [at, example[language].name]);
  if (shown < 0) choices.unshift([shown, words.examples]);
  // An example opens as a question, for the class to guess.
  const choose = (at: number): void =>
    open(
      app,
      () => exampleBoard(board.problem, examples[at]),
      () => session.playback.hide(true),
    );
  return select(words.examples, choices, shown, choose);
}

function headline(app: App): unknown {
  const { session, language } = app;
  const { playback } = session;
  // While the class follows the steps, the end is still to come.
  if (playback.hidden || (!playback.atEnd && !playback.mistake)) {
    return html`<button @click=${() => playback.hide(false, playback.mistake ? undefined : "end")}>${session.words.showAnswer}</button>`;
  }
  const [first, ...rest] = answerFacts(session);
  return html`<p role="status"><strong>${first}</strong>${rest.map((fact) => ` · ${fact}`)}</p>
    ${iconButton(eyeOff, classroomWords[language].hideAnswer, () => playback.hide(true), { class: "quiet" })}`;
}

function sentence(app: App): unknown {
  const { session, notice, words } = app;
  if (notice?.bad) {
    return html`<span role="alert">${notice.text()}</span>
      <button class="link" @click=${() => app.notify()}>${words.close}</button>`;
  }
  if (session.error) return session.phrase(session.error);
  return session.progress === undefined
    ? rich(explainNow(session), session.palette)
    : progressBar(session);
}

/** The board, its sentence, its queue and its code, on one screen and in type that grows with it. */
export function presentation(app: App, board: Board): TemplateResult {
  const { session, element, language } = app;
  const words = classroomWords[language];
  // A race needs the whole width.
  const hasPanes = app.panels.presentsPanes ?? !board.grid.rivals;
  const pointed = explainCell(session);
  const isCrowded = !hasPanes && (board.grid.rivals?.length ?? 0) > 1;
  const panes = html`<div class="panes"><section>${queues(session, board)}</section>${codePane(app, board)}</div>`;
  return html`<main class="projected presentation">
    <div class="top">
      <h1>${problemWords[board.problem.id][language].title}</h1>
      <div class="result">${headline(app)}</div>
      <div class="controls">${examples(app, board)}
        ${app.windowed ? iconButton(expand, words.fullScreen, () => app.present(true), { class: "quiet" }) : nothing}
        ${iconButton(panel, words.panes, () => app.panels.presentPanes(!hasPanes), { class: "quiet", pressed: hasPanes })}
        ${iconButton(cross, words.stopPresenting, () => app.present(false), { class: "quiet" })}</div>
    </div>
    <div class="controls tools">${algorithmBar(app, board)}${toolbar(app, board)}</div>
    <div class="middle ${isCrowded ? "crowded" : ""}">
      <section class="shown" aria-label=${app.words.board}>${element}
        <div class="beneath" ?data-pointed=${!!pointed}><p class="pointed" role="status">${rich(pointed ?? "", session.palette)}</p>${legend(app)}</div>
      </section>
      ${hasPanes ? panes : nothing}
      <div class="told" aria-live=${session.playback.playing ? "off" : "polite"} aria-atomic="true"><div>${sentence(app)}</div></div>
    </div>
    <div class="controls">${playBar(app)}</div>
  </main>`;
}
