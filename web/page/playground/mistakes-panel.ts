import { html, nothing, type TemplateResult } from "lit/html.js";
import { titleWith } from "../../element/captions.ts";
import { loadExtras } from "../../element/on-demand.ts";
import { mistakes } from "../../engine/generated/mistakes.ts";
import type { Diagnosis, Habits } from "../../engine/mistakes.ts";
import type { ProblemId } from "../../engine/types.ts";
import { type MistakeId, mistakeWords } from "../../families/mistakes.ts";
import type { Board } from "../../model/board.ts";
import { casesWith } from "../../model/source.ts";
import { diagnosisWords } from "../../words/diagnosis.ts";
import { LatestTask } from "../../worker/latest-task.ts";
import type { App } from "./app.ts";
import { openMyCode } from "./modes.ts";
import { linkedBoard, open } from "./opening.ts";
import { splitByCase } from "./own-cases.ts";
import { scrollToAnswer } from "./results.ts";
import { wholeOutput } from "./whole-output.ts";

function mistakeButton(
  { language, session }: App,
  id: MistakeId,
  press: () => void,
  habits?: Habits,
): TemplateResult {
  const { mistake, habits: shown } = session.playback;
  const isShown =
    mistake === id && shown.order === habits?.order && shown.parents === habits?.parents;
  return html`<button aria-pressed=${isShown} @click=${press}>
    ${titleWith(mistakeWords[id][language].title, habits)}</button>`;
}

function show(app: App, id: MistakeId, habits?: Habits): void {
  app.session.playback.show({ mistake: id, ...habits });
  scrollToAnswer();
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

const asking = new LatestTask();
/** What the user has typed, for each problem. */
const outputs = new Map<ProblemId, string>();
let asked: { board: Board; output: string; reply?: Diagnosis } | undefined;

function ask(app: App, board: Board, output: string): void {
  const question: typeof asked = { board, output };
  asked = question;
  app.session.differing = undefined;
  asking.run(async (signal) => {
    try {
      const { thread } = await loadExtras();
      if (output.trim()) {
        question.reply = await thread.call("diagnose", [board.problem.id, board.grid, output], {
          signal,
        });
      }
      if (signal.aborted || board !== app.session.board) return;
      app.session.differing = question.reply?.differing;
      app.changed();
    } catch (error) {
      if (!signal.aborted) app.report(error);
    }
  });
}

function findings(app: App, output: string, failsElsewhere: boolean): unknown {
  const words = diagnosisWords[app.language];
  if (!asked?.reply)
    return output.trim() ? html`<span class="note">${app.session.words.solving}</span>` : nothing;
  const { accepted, misspaced, differing, matches, habits, untried } = asked.reply;
  const tryCheck = html`<button @click=${() => openMyCode(app)}>${words.tryCheck}</button>`;
  if (misspaced) return html`<p>${words.misspaced}</p>`;
  if (accepted && failsElsewhere) return html`<p class="note">${words.accepted}</p>`;
  if (accepted) return html`<p><b class="good">✓ ${words.accepted}</b></p>${tryCheck}`;
  const marked = differing.length > 0 ? html`<p>${words.differing(differing.length)}</p>` : nothing;
  if (matches.length === 0)
    return html`${marked}<p>${untried ? words.untried : words.noMatch}</p>${tryCheck}`;
  return html`${marked}<p>${words.matches(matches.length)}</p>
    <div class="row">${matches.map((id) => mistakeButton(app, id, () => show(app, id, habits[id]), habits[id]))}</div>
    <p class="note">${words.onlyAHint}</p>`;
}

export function diagnosis(app: App, board: Board): TemplateResult {
  const words = diagnosisWords[app.language];
  const typed = outputs.get(board.problem.id) ?? "";
  const { own: output, note } = splitByCase(app, board, typed);
  const cases = casesWith(app.boards.source, board).length;
  const unmarked = asked?.reply && asked.reply.differing !== app.session.differing;
  if (asked?.board !== board || asked.output !== output || unmarked) ask(app, board, output);
  function type({ target }: Event): void {
    outputs.set(board.problem.id, (target as HTMLTextAreaElement).value);
    app.changed();
  }
  const rows = wholeOutput(app, board).includes("\n") ? 4 : 1;
  return html`<div class="disclosed">
    <label class="note" for="own-output">${cases > 1 ? words.promptForCases(cases) : words.prompt}</label>
    <textarea id="own-output" rows=${rows} wrap="off" spellcheck="false" .value=${typed} @input=${type}></textarea>
    <div class="findings" role="status">${note}${findings(app, output, note !== undefined)}</div>
  </div>`;
}
