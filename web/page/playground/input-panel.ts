import { html, nothing, type TemplateResult } from "lit/html.js";
import { searchOptionsOf } from "../../board/algorithms.ts";
import type { Board } from "../../board/board.ts";
import { sameBoard } from "../../board/edit.ts";
import { select } from "../../element/controls.ts";
import { type Problem, problemTable } from "../../engine/problems.ts";
import type { Grid } from "../../engine/types.ts";
import { gridsWith } from "../../model/source.ts";
import { core } from "../../worker/core.ts";
import { pickFile, saveDistinct } from "../copy-and-save.ts";
import { fullName, shortName } from "../picker/index.ts";
import type { App } from "./app.ts";
import { lineAt } from "./excerpt.ts";
import { chooseProblem } from "./opening.ts";
import { openFile, readingNotes } from "./paste-and-drop.ts";
import { scrollToAnswer } from "./scrolling.ts";
import { fitsAsText } from "./text-box.ts";

const endings = { judge: "txt", json: "json", cpp: "cpp", python: "py" };

/** Warns if the text, opened again, would not give these grids. */
async function checkWritten(
  app: App,
  problem: Problem,
  grids: Grid[],
  text: string,
): Promise<void> {
  const search = searchOptionsOf(grids[0]);
  const read = await core.call("readAll", [problem.id, text, search]).catch(() => []);
  const isSame = (grid: Grid, at: number): boolean =>
    sameBoard({ problem, grid }, { problem, grid: read[at].grid });
  if (read.length === grids.length && grids.every(isSame)) return;
  app.notify({ text: () => app.words.textOmits, bad: true });
}

function exportRow(app: App, { problem, grid }: Board): TemplateResult {
  const { words, panels } = app;
  const { exportNotation: notation, exportExtent: extent } = panels;
  const all = gridsWith(app.boards.source, grid);
  const grids = extent === "all" ? all : [grid];
  const write = (): Promise<string> => core.call("write", [problem.id, grids, notation]);
  async function copy(): Promise<void> {
    const writing = write();
    await app.copy(writing);
    await writing.then((text) => checkWritten(app, problem, grids, text), app.report);
  }
  const save = (): Promise<void> =>
    write().then((text) => {
      void saveDistinct(problem.id, endings[notation], new Blob([text]));
      return checkWritten(app, problem, grids, text);
    }, app.report);
  const extents: [typeof extent, string][] = [
    ["all", words.allGrids(all.length)],
    ["one", words.thisGrid],
  ];
  const choices: [typeof notation, string][] = [
    ["judge", words.judgeLayout],
    ["json", "JSON"],
    ["cpp", "C++"],
    ["python", "Python"],
  ];
  return html`<div class="row">
    ${all.length > 1 ? select(words.cases, extents, extent, (exportExtent) => panels.chooseExport({ exportExtent })) : nothing}
    ${select(words.layout, choices, notation, (exportNotation) => panels.chooseExport({ exportNotation }))}
    <button @click=${copy}>${words.copy}</button>
    <button @click=${save}>${words.save}</button>
  </div>`;
}

/** Where this problem refuses a text, or has a remark on it, the problems that take it as it is. */
function otherProblems(app: App, problem: Problem): unknown {
  const { textBox, boards, words, language } = app;
  if (!boards.paste || (!textBox.error && textBox.messages.length === 0)) return nothing;
  const { text } = boards.paste;
  const fitting = app.panels.problemsThatFit.ask([text], async (signal) => {
    // A text that is too long to read fits none, and its own error says so.
    const ids: string[] = await core.call("problemsThatFit", [text], { signal }).catch(() => []);
    return problemTable.filter(({ id }) => ids.includes(id));
  });
  if (!fitting?.length || fitting.includes(problem)) return nothing;
  function choose(other: Problem): void {
    chooseProblem(app, other);
    scrollToAnswer();
  }
  return html`<div class="other-problems"><p>${words.fitsOthers(fitting.length)}</p>
    <div class="row">${fitting.map(
      (other) => html`<button class="small" title=${fullName(other, language)}
        @click=${() => choose(other)}>${shortName(other, language)}</button>`,
    )}</div></div>`;
}

function notes(app: App, { problem }: Board): TemplateResult {
  const { textBox, session, words } = app;
  const { error, excerpt } = textBox;
  const sentences = readingNotes(app);
  if (excerpt) {
    const first = lineAt(excerpt.before, Infinity);
    sentences.unshift(words.excerpt(first, first + lineAt(excerpt.shown, Infinity) - 1));
  }
  const message =
    error &&
    html`<button class="error" @click=${() => textBox.showError()}>${session.phrase(error)}</button>`;
  if (error) sentences.push(words.lastGoodGrid);
  return html`<div id="input-notes" role="status">
    ${message}${sentences.map((sentence) => html`<p class="note">${sentence}</p>`)}
    ${otherProblems(app, problem)}</div>`;
}

export function inputPanel(app: App, board: Board): TemplateResult {
  const { words, textBox, panels } = app;
  const { element } = textBox;
  const { rows, cols } = board.grid;
  element.rows = Math.max(4, Math.min(11, lineAt(element.value, Infinity)));
  const grids = gridsWith(app.boards.source, board.grid);
  const size = grids.length > 1 ? words.gridCount(grids.length) : `${rows} × ${cols}`;
  element.placeholder = fitsAsText(grids) ? "" : words.tooLargeToShow(size);
  element.setAttribute("aria-invalid", `${!!textBox.error}`);

  return html`<section>
    <h2><label for="input">${words.input}</label></h2>
    ${element}${notes(app, board)}
    <div class="row">
      <button class="link" @click=${() => pickFile((file) => openFile(app, file))}>${words.openFile}</button>
      <button class="link" aria-expanded=${panels.exporting} @click=${() => panels.toggleExport()}>${words.copyOrSave}</button>
    </div>
    ${panels.exporting ? exportRow(app, board) : nothing}
  </section>`;
}
