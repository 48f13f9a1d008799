import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Example } from "../../families/common/family.ts";
import { problemWords } from "../../families/problems.ts";
import type { Board } from "../../model/board.ts";
import { casesWith } from "../../model/source.ts";
import type { App } from "./app.ts";
import { exampleBoard, exampleOf, open } from "./opening.ts";
import { amongCases } from "./read-source.ts";
import { scrollToAnswer } from "./results.ts";

/** Where the judge's input holds several cases, a sample opens with all of its own. */
async function wholeExample({ boards }: App, { problem }: Board, example: Example): Promise<Board> {
  const first = await exampleBoard(problem, example);
  if (!problem.hasCases || !example.sample) return first;
  const { samples } = await import("../../engine/generated/samples.ts");
  const { input } = samples.filter((sample) => sample.problem === problem.id)[example.sample - 1];
  const [board, source] = await amongCases(first, input);
  return boards.introduce(board, { kind: "stock", source });
}

/** An input that only begins as an example does is not that example. */
function exampleShown({ boards }: App, board: Board): Example | undefined {
  const cases = casesWith(boards.source, board);
  const example = exampleOf({ ...board, grid: cases[0] });
  const isWhole =
    board.problem.hasCases && example?.sample
      ? boards.current?.kind === "stock" && boards.source
      : cases.length === 1;
  return isWhole ? example : undefined;
}

export function examplesPanel(app: App, board: Board): TemplateResult {
  const { words, language } = app;
  const shown = exampleShown(app, board);
  return html`<section>
    <h2>${words.examples}</h2>
    <div class="row">${problemWords[board.problem.id].examples.map(
      (example) => html`<button aria-pressed=${example === shown}
        @click=${() => open(app, () => wholeExample(app, board, example), scrollToAnswer)}>${example[language].name}</button>`,
    )}</div>
    ${shown && !app.session.playback.hidden ? html`<p class="note">${shown[language].point}</p>` : nothing}
  </section>`;
}
