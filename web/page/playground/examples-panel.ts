import { html, nothing, type TemplateResult } from "lit/html.js";
import { problemWords } from "../../content/problems/index.ts";
import type { Board } from "../../state/board.ts";
import type { App } from "./app.ts";
import { exampleBoard, exampleOf, open } from "./opening.ts";

export function examplesPanel(app: App, board: Board): TemplateResult {
  const { words, language } = app;
  const shown = exampleOf(board);
  return html`<section>
    <h2>${words.examples}</h2>
    <div class="row">${problemWords[board.problem.id].examples.map(
      (example) => html`<button aria-pressed=${example === shown}
        @click=${() => open(app, () => exampleBoard(board.problem, example))}>${example.name[language]}</button>`,
    )}</div>
    ${shown ? html`<p class="note">${shown.point[language]}</p>` : nothing}
  </section>`;
}
