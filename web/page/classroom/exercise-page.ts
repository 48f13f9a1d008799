// A link to an exercise opens its figure alone, since the playground's panels would tell the answer.

import { html, type TemplateResult } from "lit/html.js";
import projector from "lucide-static/icons/presentation.svg";
import printer from "lucide-static/icons/printer.svg";
import { setOptions } from "../../element/attributes.ts";
import { iconButton } from "../../element/controls.ts";
import type { GridWave } from "../../element/grid-wave.ts";
import { onDemand } from "../../engine/on-demand.ts";
import type { Grid } from "../../engine/types.ts";
import { classroomWords } from "../../words/classroom.ts";
import type { App, LinkedExercise } from "../playground/app.ts";
import { languageButton, logo } from "../playground/controls.ts";

// The share dialog prints too, so the two are one download.
const loadHandout = onDemand(() => import(/* webpackChunkName: "share" */ "../handout/print.ts"));

const figures = new WeakMap<LinkedExercise, GridWave>();

/** Keeps a student's drawing in this entry of the browser's history, for a reload and for Back. */
function keepDrawing(figure: GridWave): void {
  const { session, exercise } = figure;
  let kept: Grid | undefined;
  function follow(): void {
    const { board, playback, pointing } = session;
    // Once the exercise is over, the board may be ours.
    if (!board || !exercise.current || !playback.locked || !figure.isConnected) return;
    if (board.grid === kept || pointing.painting) return;
    const earlier: Grid | undefined = kept ? undefined : history.state?.drawing;
    kept = earlier ?? board.grid;
    if (earlier) session.edit({ ...board, grid: earlier });
    else history.replaceState({ ...history.state, drawing: kept }, "");
  }
  session.subscribe(() => queueMicrotask(follow));
}

function figureOf(app: App, linked: LinkedExercise): GridWave {
  let figure = figures.get(linked);
  if (!figure) {
    figure = document.createElement("grid-wave") as GridWave;
    figure.describe = async () => ({ board: linked.board, messages: [] });
    if (linked.quiz === "counterexample") keepDrawing(figure);
    figures.set(linked, figure);
  }
  setOptions(figure, { ...linked, lang: app.language, theme: app.theme });
  return figure;
}

export function exercisePage(app: App, linked: LinkedExercise): TemplateResult {
  const { language } = app;
  const words = classroomWords[language];
  function leave(): void {
    app.setExercise(undefined);
    // A new entry, so that Back returns to the exercise and a reload does not.
    history.pushState(history.state, "", location.href.split("#")[0]);
  }
  async function print(): Promise<void> {
    const { printSheet } = await loadHandout();
    await printSheet({ board: linked.board, view: linked, language, isKey: false });
  }
  return html`<main class="exercise ${app.presenting ? "projected" : ""}">
    <div class="top">
      <h1>${logo}Gridwave</h1>
      <p class="note" role="alert">${app.notice?.bad ? app.notice.text() : ""}</p>
      <div class="controls">
        ${languageButton(app)}
        ${iconButton(printer, words.print, () => print().catch(app.report), { class: "quiet" })}
        ${iconButton(projector, app.words.present, () => app.present(!app.presenting), { class: "quiet wide-only", pressed: app.presenting })}
        <button class="quiet" @click=${leave}>${words.leave}</button>
      </div>
    </div>
    ${figureOf(app, linked)}
  </main>`;
}
