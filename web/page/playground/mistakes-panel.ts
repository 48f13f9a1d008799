import { html, nothing, type TemplateResult } from "lit/html.js";
import { diagnosisWords } from "../../content/diagnosis.ts";
import { type MistakeId, mistakeWords } from "../../content/mistakes.ts";
import { loadLab } from "../../element/on-demand.ts";
import { mistakes } from "../../engine/generated/mistakes.ts";
import type { Diagnosis } from "../../engine/mistakes.ts";
import type { Fault, ProblemId } from "../../engine/types.ts";
import type { Board } from "../../state/board.ts";
import { Newest } from "../../worker/newest.ts";
import type { App } from "./app.ts";
import { linkedBoard, open } from "./opening.ts";

function mistakeButton(
  { language, session }: App,
  id: MistakeId,
  press: () => void,
): TemplateResult {
  return html`<button aria-pressed=${session.playback.mistake === id} @click=${press}>
    ${mistakeWords[id][language].title}</button>`;
}

/** On a phone the board is a screen away from the button that changed it. */
function show(app: App, id: MistakeId): void {
  app.session.playback.setMistake(id);
  app.element.scrollIntoView({ block: "nearest" });
}

export function gallery(app: App, { problem }: Board): TemplateResult {
  const buttons = mistakes
    .filter(({ problems }) => (problems as readonly ProblemId[]).includes(problem.id))
    .map(({ id }) =>
      mistakeButton(app, id, () =>
        open(
          app,
          () => linkedBoard({ problem: problem.id, mistake: id }),
          () => show(app, id),
        ),
      ),
    );
  return html`<div class="disclosed">
    <p class="note">${diagnosisWords[app.language].gallery}</p>
    <div class="row">${buttons}</div></div>`;
}

const asking = new Newest();
let output = "";
let asked: { board: Board; output: string; reply?: Diagnosis } | undefined;

function ask(app: App, board: Board): void {
  const question: typeof asked = { board, output };
  asked = question;
  app.session.differing = undefined;
  asking.run(async (signal) => {
    try {
      const { thread } = await loadLab();
      if (output.trim()) {
        question.reply = await thread.call("diagnose", [board.problem.id, board.grid, output], {
          signal,
        });
      }
      if (signal.aborted || board !== app.session.board) return;
      app.session.differing = question.reply?.differing;
      app.changed();
    } catch (fault) {
      if (!signal.aborted) app.report(fault as Fault);
    }
  });
}

function findings(app: App, { problem }: Board): unknown {
  const words = diagnosisWords[app.language];
  if (!asked?.reply)
    return output.trim() ? html`<span class="note">${app.session.words.solving}</span>` : nothing;
  const { accepted, misspaced, differing, matches, untried } = asked.reply;
  const command = html`<code>gridwave check ${problem.id} mine.cpp</code>`;
  if (misspaced) return html`<p>${words.misspaced}</p>`;
  if (accepted)
    return html`<p><b class="good">✓ ${words.accepted}</b> ${words.tryCheck} ${command}</p>`;
  const marked = differing.length > 0 ? html`<p>${words.differing(differing.length)}</p>` : nothing;
  if (matches.length === 0)
    return html`${marked}<p>${untried ? words.untried : words.noMatch} ${words.tryCheck} ${command}</p>`;
  return html`${marked}<p>${words.matches(matches.length)}</p>
    <div class="row">${matches.map((id) => mistakeButton(app, id, () => show(app, id)))}</div>
    <p class="note">${words.onlyAHint}</p>`;
}

export function diagnosis(app: App, board: Board): TemplateResult {
  const unmarked = asked?.reply && asked.reply.differing !== app.session.differing;
  if (asked?.board !== board || asked.output !== output || unmarked) ask(app, board);
  function type({ target }: Event): void {
    output = (target as HTMLTextAreaElement).value;
    app.changed();
  }
  const rows = app.session.answer?.solved.solution.output.includes("\n") ? 4 : 1;
  return html`<div class="disclosed">
    <label class="note" for="own-output">${diagnosisWords[app.language].prompt}</label>
    <textarea id="own-output" rows=${rows} wrap="off" spellcheck="false" .value=${output} @input=${type}></textarea>
    <div class="findings" role="status">${findings(app, board)}</div>
  </div>`;
}
