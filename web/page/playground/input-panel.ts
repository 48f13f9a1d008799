import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Notation } from "../../engine/read.ts";
import type { Board } from "../../state/board.ts";
import { core } from "../../worker/core.ts";
import { saveFile } from "../save-file.ts";
import type { App } from "./app.ts";
import { select } from "./controls.ts";
import { fitsAsText } from "./text-box.ts";
import { openFile } from "./transfer.ts";

const endings = { judge: "txt", json: "json", cpp: "cpp", python: "py" };

// Kept here, because a browser may collect a picker that nothing holds while it is open.
const picker = Object.assign(document.createElement("input"), { type: "file" });

let notation: Notation & keyof typeof endings = "judge";
let exporting = false;

function exportRow(app: App, { problem, grid }: Board): TemplateResult {
  const { words } = app;
  const write = (): Promise<string> => core.call("write", [problem.id, grid, notation]);
  const save = (): Promise<void> =>
    write().then(
      (text) => saveFile(`${problem.id}.${endings[notation]}`, new Blob([text])),
      app.report,
    );
  const choices: [typeof notation, string][] = [
    ["judge", words.judgeLayout],
    ["json", "JSON"],
    ["cpp", "C++"],
    ["python", "Python"],
  ];
  return html`<div class="row">
    ${select(words.layout, choices, notation, (chosen) => {
      notation = chosen;
    })}
    <button @click=${() => app.copy(write())}>${words.copy}</button>
    <button @click=${save}>${words.save}</button>
  </div>`;
}

function notes({ textBox, session, words }: App, { grid }: Board): TemplateResult {
  const { unread, remarks, keptBudget } = textBox;
  const sentences = remarks.map((remark) => session.phrase(remark));
  if (keptBudget) sentences.push(words.keptBudget(grid.breaks ?? 0));
  const fault =
    unread &&
    html`<button class="fault" @click=${() => textBox.showFault()}>${session.phrase(unread.fault)}</button>`;
  if (unread) sentences.push(words.lastGoodGrid);
  return html`<div id="input-notes" role="status">
    ${fault}${sentences.map((sentence) => html`<p class="note">${sentence}</p>`)}</div>`;
}

export function inputPanel(app: App, board: Board): TemplateResult {
  const { words, textBox } = app;
  const { element } = textBox;
  const { rows, cols } = board.grid;
  element.rows = fitsAsText(board) ? Math.max(4, Math.min(11, rows + 1)) : 4;
  element.placeholder = fitsAsText(board) ? "" : words.tooLargeToShow(rows, cols);
  element.setAttribute("aria-invalid", `${!!textBox.unread}`);

  function pickFile(): void {
    picker.value = "";
    picker.onchange = () => picker.files?.[0] && openFile(app, picker.files[0]);
    picker.click();
  }
  function toggleExport(): void {
    exporting = !exporting;
    app.changed();
  }

  return html`<section>
    <h2><label for="input">${words.input}</label></h2>
    ${element}${notes(app, board)}
    <div class="row">
      <button class="link" @click=${pickFile}>${words.openFile}</button>
      <button class="link" aria-expanded=${exporting} @click=${toggleExport}>${words.copyOrSave}</button>
    </div>
    ${exporting ? exportRow(app, board) : nothing}
  </section>`;
}
