// The judge's output, what the user's program prints in its place, and the classic mistakes.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Board } from "../../board/board.ts";
import { titleWith } from "../../display/comparison.ts";
import { mistakes } from "../../engine/generated/mistakes.ts";
import type { Diagnosis, MistakeId, TieBreaks } from "../../engine/mistakes.ts";
import type { ProblemId } from "../../engine/types.ts";
import { loadMistakeWords } from "../../model/comparison.ts";
import { casesWith } from "../../model/source.ts";
import { diagnosisWords } from "../../words/diagnosis.ts";
import { core, spare } from "../../worker/core.ts";
import type { App } from "./app.ts";
import { linkedBoard, open } from "./opening.ts";
import { scrollToAnswer } from "./scrolling.ts";

/** What the judge prints for the input, with all its cases. Empty until that is known. */
function wholeOutput(app: App, board: Board): string {
  const { problem } = board;
  const { source } = app.boards;
  const { solved, answer } = app.session;
  if (!problem.hasCases || !answer) return answer?.solved.solution.output ?? "";
  const cases = casesWith(source, board);
  const count = cases.length;
  const query = app.panels.wholeOutput;
  if (solved) {
    query.ask([count > 1 ? source : solved], async (signal) => {
      const writing =
        count > 1
          ? core.call("outputOf", [problem.id, cases], { signal })
          : core.call("writeOutput", [problem.id, [solved.solution.output]]);
      // A case that cannot be solved says why on its own board.
      return { problem, count, text: await writing.catch(() => "") };
    });
  }
  // Like the answer, it may be an edit behind.
  const written = query.lastReply;
  return written?.problem === problem && written.count === count ? written.text : "";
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

function mistakeButton(
  { language, session, panels }: App,
  id: MistakeId,
  press: () => void,
  tieBreaks?: TieBreaks,
): TemplateResult {
  const { mistake, tieBreaks: shown } = session.playback;
  const isShown =
    mistake === id && shown.order === tieBreaks?.order && shown.parents === tieBreaks?.parents;
  return html`<button aria-pressed=${isShown} @click=${press}>
    ${titleWith(panels.mistakeWords?.[id][language].title ?? "", tieBreaks)}</button>`;
}

function showMistake(app: App, id: MistakeId, tieBreaks?: TieBreaks): void {
  app.session.playback.show({ mistake: id, ...tieBreaks });
  scrollToAnswer();
}

function gallery(app: App, { problem }: Board): TemplateResult {
  const buttons = mistakes
    .filter(({ problems }) => (problems as readonly ProblemId[]).includes(problem.id))
    .map(({ id }) =>
      mistakeButton(app, id, () =>
        open(
          app,
          () => linkedBoard({ problem: problem.id, mistake: id }),
          () => showMistake(app, id),
        ),
      ),
    );
  return html`<div class="disclosed">
    <p class="note">${diagnosisWords[app.language].gallery}</p>
    <div class="row">${buttons}</div></div>`;
}

const linesOf = (text: string): string[] => text.trim().split(/\s*\n\s*/);
const itemsOf = (array: string): string[] => array.match(/[^\s,[\]]+/g) ?? [];

/**
 * An output for a judge's input has a line or an item for each case. `own` is what it prints for the case on
 * the board; `note` tells of any fault besides.
 */
function splitByCase(app: App, board: Board, output: string): { own: string; note?: unknown } {
  if (!board.problem.hasCases) return { own: output };
  const words = diagnosisWords[app.language];
  const { source } = app.boards;
  const cases = casesWith(source, board);
  const { caseCount } = board.problem;
  const [given, wanted] = [output, wholeOutput(app, board)].map(caseCount ? itemsOf : linesOf);
  const index = cases.indexOf(board.grid);
  const isWhole = given.length === cases.length;
  if (!isWhole && given.length > 1 && cases.length > 1) {
    const miscounted = caseCount ? words.itemsForCases : words.linesForCases;
    return { own: "", note: html`<p>${miscounted(given.length, cases.length)}</p>` };
  }
  const line = isWhole ? given[index] : output.trim();
  const label = wanted[index]?.replace(/\S+$/, "") ?? "";
  const own = line.startsWith(label) ? line.slice(label.length) : line;
  if (!isWhole || wanted.length !== cases.length) return { own };
  const other = given.findIndex((each, at) => at !== index && each !== wanted[at]);
  const show = html`<p><button class="link" @click=${() => app.showCase(other)}>
    <b>${words.otherCaseDiffers(other + 1)}</b></button></p>`;
  const unlabelled = html`<p>${words.needsLabel(label.trim())}</p>`;
  const notes = [line && !line.startsWith(label) && unlabelled, other >= 0 && show].filter(Boolean);
  return { own, note: notes.length > 0 ? notes : undefined };
}

function diagnose(app: App, board: Board, output: string): Diagnosis | undefined {
  return app.panels.diagnosis.ask([board, output], async (signal) => {
    if (!output.trim()) return undefined;
    try {
      return await spare.call("diagnose", [board.problem.id, board.grid, output], { signal });
    } catch (error) {
      if (!signal.aborted) app.report(error);
      return undefined;
    }
  });
}

function findings(app: App, reply: Diagnosis, failsElsewhere: boolean): unknown {
  const words = diagnosisWords[app.language];
  const { accepted, misspaced, differing, matches, tieBreaks, untried } = reply;
  const tryCheck = html`<button @click=${() => app.openMyCode()}>${words.tryCheck}</button>`;
  if (misspaced) return html`<p>${words.misspaced}</p>`;
  if (accepted && failsElsewhere) return html`<p class="note">${words.accepted}</p>`;
  if (accepted) return html`<p><b class="good">✓ ${words.accepted}</b></p>${tryCheck}`;
  const marked = differing.length > 0 ? html`<p>${words.differing(differing.length)}</p>` : nothing;
  if (matches.length === 0)
    return html`${marked}<p>${untried ? words.untried : words.noMatch}</p>${tryCheck}`;
  return html`${marked}<p>${words.matches(matches.length)}</p>
    <div class="row">${matches.map((id) => mistakeButton(app, id, () => showMistake(app, id, tieBreaks[id]), tieBreaks[id]))}</div>
    <p class="note">${words.onlyAHint}</p>`;
}

function diagnosis(app: App, board: Board): TemplateResult {
  const words = diagnosisWords[app.language];
  const typed = app.panels.ownOutputs[board.problem.id] ?? "";
  const { own: output, note } = splitByCase(app, board, typed);
  const cases = casesWith(app.boards.source, board).length;
  const reply = diagnose(app, board, output);
  if (reply?.differing !== app.session.differing) app.session.markDiffering(reply?.differing);
  const waiting = output.trim()
    ? html`<span class="note">${app.session.words.solving}</span>`
    : nothing;
  const type = ({ target }: Event): void =>
    app.panels.typeOutput(board.problem.id, (target as HTMLTextAreaElement).value);
  const rows = wholeOutput(app, board).includes("\n") ? 4 : 1;
  return html`<div class="disclosed">
    <label class="note" for="own-output">${cases > 1 ? words.promptForCases(cases) : words.prompt}</label>
    <textarea id="own-output" rows=${rows} wrap="off" spellcheck="false" .value=${typed} @input=${type}></textarea>
    <div class="findings" role="status">${note}${reply ? findings(app, reply, note !== undefined) : waiting}</div>
  </div>`;
}

export function outputPanel(app: App, board: Board): TemplateResult {
  const { words, session, panels } = app;
  // A race has an output for each search, and each stands over its board.
  if (app.textBox.error || session.view?.racers) return html``;
  const output = wholeOutput(app, board);
  const cases = casesWith(app.boards.source, board).length;

  function discloser(part: "diagnosis" | "gallery", label: string): TemplateResult {
    async function toggle(): Promise<void> {
      const mistakeWords = await loadMistakeWords().catch(app.report);
      if (mistakeWords) panels.toggleDisclosure(part, mistakeWords);
      session.markDiffering(undefined);
    }
    const isOpen = panels.disclosed === part;
    return html`<button class="disclose" aria-expanded=${isOpen} @click=${toggle}>${label}</button>
      ${isOpen ? { diagnosis, gallery }[part](app, board) : nothing}`;
  }

  const lines = html`<pre class="output" tabindex="0" role="group" aria-label=${words.output}>${corner(output)}</pre>
    <div class="row">
      <button class="link" @click=${() => app.copy(output)}>${cases > 1 ? words.copyOutputOf(cases) : words.copyOutput}</button>
    </div>`;
  // An output of one short word is in the headline already.
  return html`<section class="verdict">
    ${/[\s[]|.{12}/.test(output) ? lines : nothing}
    ${board.problem.hasJudge ? [discloser("diagnosis", words.saysOtherwise), discloser("gallery", words.mistakes)] : nothing}
  </section>`;
}
