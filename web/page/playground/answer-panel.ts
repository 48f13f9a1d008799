import { html, nothing, type TemplateResult } from "lit/html.js";
import { answerFacts } from "../../element/explain-answer.ts";
import { progressBar } from "../../element/play-controls.ts";
import type { Board } from "../../state/board.ts";
import { asTheJudgeAsks, departsFromJudge } from "../../state/edit.ts";
import type { App } from "./app.ts";

function headline({ session }: App): unknown {
  const { answer, fault } = session;
  if (!answer) return html`<strong>${fault ? "?" : "…"}</strong>`;
  const [first, ...rest] = answerFacts(session, answer.board, answer.solved);
  // A fact with no number, such as "no path", stands beside what the judge prints for it.
  const [, before = "", figure = answer.solved.solution.output, after = ` ${first}`] =
    first.match(/^(\D*)([\d,]+)(.*)$/) ?? [];
  const others = rest.map((fact) => html` <span>· ${fact}</span>`);
  return html`${before}<strong>${figure}</strong>${after}${others}`;
}

/** The notes are a section of their own: above a phone's board, they would move it in mid-stroke. */
export function answerPanel(app: App, board: Board): TemplateResult {
  const { words, session } = app;
  const { fault, answer, progress } = session;
  const departure = html`<p class="note">${words.departs}
    <button class="link" @click=${() => session.edit(asTheJudgeAsks(board))}>${words.restore}</button></p>`;
  return html`<section class="answer">
      <h2>${words.answer}</h2>
      <p role="status" class="headline ${progress === undefined ? "" : "stale"}">${headline(app)}</p>
    </section>
    <section class="remarks">
      <div role="status">${fault && html`<p class="fault">${session.phrase(fault)}</p>`}${answer?.solved.remarks.map(
        (remark) => html`<p class="note">${session.phrase(remark)}</p>`,
      )}</div>
      ${progress === undefined ? nothing : progressBar(session)}
      ${departsFromJudge(board) ? departure : nothing}
    </section>`;
}

/** The top left of an output, which may run to millions of characters. */
function corner(output: string): string {
  const [mostLines, mostColumns] = [60, 120];
  const lines = output.split("\n", mostLines + 1).map((line, at) => {
    if (at === mostLines) return "…";
    return line.length > mostColumns ? `${line.slice(0, mostColumns)}…` : line;
  });
  return lines.join("\n");
}

let opened: "diagnosis" | "gallery" | undefined;

export function outputPanel(app: App, board: Board): TemplateResult {
  const { words, session } = app;
  const output = session.answer?.solved.solution.output ?? "";

  function discloser(part: "diagnosis" | "gallery", label: string): TemplateResult {
    function toggle(): void {
      opened = opened === part ? undefined : part;
      session.differing = undefined;
      void app.withLater();
    }
    return html`<button class="disclose" aria-expanded=${opened === part} @click=${toggle}>${label}</button>
      ${opened === part ? app.later?.[part](app, board) : nothing}`;
  }

  const lines = html`<pre class="output" tabindex="0" role="group" aria-label=${words.output}>${corner(output)}</pre>`;
  return html`<section class="verdict">
    ${output.includes("\n") ? lines : nothing}
    <div class="row">
      <button class="link" ?disabled=${!session.answer} @click=${() => app.copy(output)}>${words.copyOutput}</button>
    </div>
    ${discloser("diagnosis", words.saysOtherwise)}${discloser("gallery", words.mistakes)}
  </section>`;
}
