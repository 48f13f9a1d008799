import { html, nothing } from "lit/html.js";
import { type Problem, problemTable } from "../../engine/problems.ts";
import { core } from "../../worker/core.ts";
import { LatestTask } from "../../worker/latest-task.ts";
import type { App } from "./app.ts";
import { chooseProblem } from "./opening.ts";
import { fullName, shortName } from "./problem-nav.ts";
import { scrollToAnswer } from "./results.ts";

const asking = new LatestTask();
let asked: { text: string; fitting: Problem[] } | undefined;

function problemsThatFit(app: App, text: string): Problem[] {
  if (asked?.text === text) return asked.fitting;
  const question: typeof asked = { text, fitting: [] };
  asked = question;
  asking.run(async (signal) => {
    // A text that is too long to read fits none, and its own error says so.
    const ids: string[] = await core.call("problemsThatFit", [text], { signal }).catch(() => []);
    question.fitting = problemTable.filter(({ id }) => ids.includes(id));
    app.changed();
  });
  return [];
}

/** Where this problem refuses a text, or has a remark on it, the problems that take it as it is. */
export function otherProblems(app: App, problem: Problem): unknown {
  const { textBox, boards, words, language } = app;
  if (!boards.paste || (!textBox.error && textBox.messages.length === 0)) return nothing;
  const fitting = problemsThatFit(app, boards.paste.text);
  if (fitting.length === 0 || fitting.includes(problem)) return nothing;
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
