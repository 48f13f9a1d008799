import { html, type TemplateResult } from "lit/html.js";
import chevron from "lucide-static/icons/chevron-down.svg";
import { icon } from "../../element/markup.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { type Problem, problemOf } from "../../engine/problems.ts";
import { problemWords } from "../../families/problems.ts";
import { topicOf } from "../../families/topics.ts";
import type { Language } from "../../words/language.ts";
import type { App } from "./app.ts";
import { withDeferred } from "./load-deferred.ts";
import { chooseProblem } from "./opening.ts";

const coreProblems = ["programmers-1844", "boj-2206", "boj-16946", "leetcode-317"].map(problemOf);

const loadPicker = onDemand(() => import("../picker/index.ts"));

/** A judge's label reads the same in any language. A board with no judge goes by its topic. */
export const shortName = (problem: Problem, language: Language): string =>
  problem.hasJudge ? problemWords[problem.id].label : topicOf(problem)[language].name;

export const fullName = (problem: Problem, language: Language): string =>
  `${shortName(problem, language)} · ${problemWords[problem.id][language].title}`;

export async function showPicker(app: App): Promise<void> {
  // The deferred parts hold the look of a dialog.
  const [picker] = await Promise.all([loadPicker().catch(app.report), withDeferred(app)]);
  if (!document.querySelector("dialog[open]")) picker?.openPicker(app);
}

/** The problem on show, which opens the picker, and the core problems beside it. */
export function problemNav(app: App): TemplateResult {
  const { words, language, session } = app;
  const current = session.board?.problem;
  const shortcuts = coreProblems.map(
    (problem) => html`<button class="quiet" aria-pressed=${problem === current}
      title=${fullName(problem, language)}
      @click=${() => chooseProblem(app, problem)}>${topicOf(problem)[session.language].name}</button>`,
  );
  const name = current ? fullName(current, language) : "…";
  return html`<nav aria-label=${words.problems}>
    <button class="current-problem" value=${current?.id ?? ""} aria-haspopup="dialog"
      aria-label="${words.problem}: ${name}" title=${words.allProblems}
      @click=${() => showPicker(app)}><span>${name}</span>${icon(chevron)}</button>
    <div class="core">${shortcuts}</div>
  </nav>`;
}
