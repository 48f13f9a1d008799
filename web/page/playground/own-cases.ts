// A user's output for a judge's input, which has a line for each case.
import { html } from "lit/html.js";
import type { Board } from "../../model/board.ts";
import { casesWith, type Source } from "../../model/source.ts";
import { diagnosisWords } from "../../words/diagnosis.ts";
import type { App } from "./app.ts";
import { showCase } from "./cases-panel.ts";
import { wholeOutput } from "./whole-output.ts";

const linesOf = (text: string): string[] => text.trim().split(/\s*\n\s*/);

/** `own` is what it prints for the case on the board; `note` tells of any fault besides. */
export function splitByCase(
  app: App,
  board: Board,
  output: string,
): { own: string; note?: unknown } {
  if (!board.problem.hasCases) return { own: output };
  const words = diagnosisWords[app.language];
  const source = app.boards.source as Source;
  const cases = casesWith(source, board);
  const [given, wanted] = [output, wholeOutput(app, board)].map(linesOf);
  const index = cases.indexOf(board.grid);
  const isWhole = given.length === cases.length;
  if (!isWhole && given.length > 1 && cases.length > 1) {
    return { own: "", note: html`<p>${words.linesForCases(given.length, cases.length)}</p>` };
  }
  const line = isWhole ? given[index] : output.trim();
  const label = wanted[index]?.replace(/\S+$/, "") ?? "";
  const own = line.startsWith(label) ? line.slice(label.length) : line;
  if (!isWhole || wanted.length !== cases.length) return { own };
  const other = given.findIndex((each, at) => at !== index && each !== wanted[at]);
  const show = html`<p><button class="link" @click=${() => showCase(app, source, other)}>
    <b>${words.otherCaseDiffers(other + 1)}</b></button></p>`;
  const unlabelled = html`<p>${words.needsLabel(label.trim())}</p>`;
  const notes = [line && !line.startsWith(label) && unlabelled, other >= 0 && show].filter(Boolean);
  return { own, note: notes.length > 0 ? notes : undefined };
}
