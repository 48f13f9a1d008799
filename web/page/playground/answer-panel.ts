import { html, nothing, type TemplateResult } from "lit/html.js";
import { answerFacts } from "../../element/explain.ts";
import { progressBar, revealButton } from "../../element/play-controls.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { printsGrid } from "../../engine/problems.ts";
import type { Board } from "../../model/board.ts";
import { asTheJudgeAsks, departsFromJudge } from "../../model/edit.ts";
import { casesWith } from "../../model/source.ts";
import type { App } from "./app.ts";
import { wholeOutput } from "./whole-output.ts";

/** In place of the last good grid's answer, which would pass for the text's. */
function wayToFault(app: App): unknown {
  function show(): void {
    app.showInput(true);
    app.textBox.showError();
  }
  return html`<strong>?</strong>
    <button class="link" @click=${show}>${app.words.showFault(app.textBox.error?.line)}</button>`;
}

export function headline({ session }: App): unknown {
  const { answer, error } = session;
  if (session.playback.hidden) return revealButton(session);
  if (!answer) return html`<strong>${error ? "?" : "…"}</strong>`;
  const [first, ...rest] = answerFacts(session);
  const others = rest.map((fact) => html` <span>· ${fact}</span>`);
  if (printsGrid(answer.board.problem)) return html`<b>${first}</b>${others}`;
  // A fact with no number, such as "no path", stands beside what the judge prints for it.
  const [, before = "", figure = answer.solved.solution.output, after = ` ${first}`] =
    first.match(/^(\D*)([\d,]+(?:\.\d+)?)(.*)$/) ?? [];
  return html`${before}<strong>${figure}</strong>${after}${others}`;
}

/** The notes are a section of their own: above a phone's board, they would move it in mid-stroke. */
export function answerPanel(app: App, board: Board): TemplateResult {
  const { words, session } = app;
  const { error, answer, progress } = session;
  const messages = session.playback.hidden ? [] : answer?.solved.messages;
  const departure = html`<p class="note">${words.departs}
    <button class="link" @click=${() => session.edit(asTheJudgeAsks(board))}>${words.restore}</button></p>`;
  return html`<section class="answer">
      <h2>${words.answer}</h2>
      <p role="status" class="headline ${progress === undefined ? "" : "stale"}">${app.textBox.error ? wayToFault(app) : headline(app)}</p>
    </section>
    <section class="messages">
      <div role="status">${error && html`<p class="error">${session.phrase(error)}</p>`}${messages?.map(
        (message) => html`<p class="note">${session.phrase(message)}</p>`,
      )}</div>
      ${progress === undefined ? nothing : progressBar(session)}
      ${departsFromJudge(board) ? departure : nothing}
    </section>`;
}

/** The top left of an output, which may run to millions of characters. */
function corner(output: string): string {
  const [mostLines, mostColumns] = [60, 120];
  const lines = output
    .replaceAll("],[", "],\n [")
    .split("\n", mostLines + 1)
    .map((line, at) => {
      if (at === mostLines) return "…";
      return line.length > mostColumns ? `${line.slice(0, mostColumns)}…` : line;
    });
  return lines.join("\n");
}

let opened: "diagnosis" | "gallery" | undefined;

/** With the words of every mistake, so it is downloaded only when one of its parts is opened. */
const loadMistakesPanel = onDemand(() => import("./mistakes-panel.ts"));
let mistakesPanel: Awaited<ReturnType<typeof loadMistakesPanel>> | undefined;

export function outputPanel(app: App, board: Board): TemplateResult {
  const { words, session } = app;
  if (session.playback.hidden || app.textBox.error) return html``;
  const output = wholeOutput(app, board);
  const cases = casesWith(app.boards.source, board).length;

  function discloser(part: "diagnosis" | "gallery", label: string): TemplateResult {
    async function toggle(): Promise<void> {
      opened = opened === part ? undefined : part;
      session.differing = undefined;
      mistakesPanel ??= await loadMistakesPanel().catch((error) => void app.report(error));
      app.changed();
    }
    return html`<button class="disclose" aria-expanded=${opened === part} @click=${toggle}>${label}</button>
      ${opened === part ? mistakesPanel?.[part](app, board) : nothing}`;
  }

  const lines = html`<pre class="output" tabindex="0" role="group" aria-label=${words.output}>${corner(output)}</pre>`;
  // A race has an output for each search, and each stands over its board.
  if (session.view?.racers) return html``;
  return html`<section class="verdict">
    ${/[\s[]/.test(output) ? lines : nothing}
    <div class="row">
      <button class="link" ?disabled=${!output} @click=${() => app.copy(output)}>${cases > 1 ? words.copyOutputOf(cases) : words.copyOutput}</button>
    </div>
    ${board.problem.hasJudge ? [discloser("diagnosis", words.saysOtherwise), discloser("gallery", words.mistakes)] : nothing}
  </section>`;
}
