// Choosing a problem: the buttons in the header, and the dialog that has them all.

import { html, nothing, type TemplateResult } from "lit/html.js";
import check from "lucide-static/icons/check.svg";
import chevron from "lucide-static/icons/chevron-down.svg";
import { icon } from "../../element/markup.ts";
import { type Problem, problemOf } from "../../engine/problems.ts";
import { curriculum, problemsByDifficulty } from "../../families/curriculum.ts";
import { problemWords } from "../../families/problems.ts";
import { problemsByTopic, topicOf } from "../../families/topics.ts";
import type { Language } from "../../words/language.ts";
import { pickerWords } from "../../words/picker.ts";
import { backupButtons } from "../backup/buttons.ts";
import { openDialog } from "../dialog.ts";
import type { App } from "../playground/app.ts";
import { chooseProblem } from "../playground/opening.ts";
import { findProblems } from "./search.ts";
import { thumbnail } from "./thumbnail.ts";

const coreProblems = ["programmers-1844", "boj-2206", "boj-16946", "leetcode-317"].map(problemOf);

/** A judge's label reads the same in any language. A board with no judge goes by its topic. */
export const shortName = (problem: Problem, language: Language): string =>
  problem.hasJudge ? problemWords[problem.id].label : topicOf(problem)[language].name;

export const fullName = (problem: Problem, language: Language): string =>
  `${problemWords[problem.id][language].title} · ${shortName(problem, language)}`;

type Choose = (problem: Problem) => void;

const isCurrent = ({ session }: App, problem: Problem): unknown =>
  session.board?.problem === problem ? "true" : nothing;

function entry(app: App, problem: Problem, choose: Choose): TemplateResult {
  const { language, progress } = app;
  const { label, [language]: words } = problemWords[problem.id];
  const tick = progress.has(problem.id)
    ? html`<span class="tick" role="img" aria-label=${pickerWords[language].solved}>${icon(check)}</span>`
    : html`<span class="tick"></span>`;
  return html`<li><button class="quiet entry" value=${problem.id} aria-current=${isCurrent(app, problem)}
    @click=${() => choose(problem)}><b>${words.title}</b>
    <small>${label} · ${topicOf(problem)[language].name}</small>${tick}</button></li>`;
}

/** It opens the problem of this idea that was last shown. The free board is listed only here. */
function idea(app: App, problems: Problem[], choose: Choose): TemplateResult {
  const [first] = problems;
  const { name, gist } = topicOf(first)[app.language];
  return html`<li><button class="quiet" title=${gist} value=${first.hasJudge ? nothing : first.id}
    @click=${() => choose(app.boards.lastOf(problems) ?? first)}>${thumbnail(app, first)}${name}</button></li>`;
}

function everything(app: App, choose: Choose): TemplateResult {
  const words = pickerWords[app.language];
  const columns = problemsByDifficulty.map(
    ({ difficulty, problems }) => html`<div><h3>${words.difficulty[difficulty]}</h3>
      <ol>${problems.map((problem) => entry(app, problem, choose))}</ol></div>`,
  );
  return html`<div class="curriculum">${columns}</div>
    <ul class="ideas" aria-label=${words.ideas}>${problemsByTopic().map(([, problems]) => idea(app, problems, choose))}</ul>
    <div class="row backup"><p class="note">${words.keepSafe}</p>${backupButtons(app)}</div>`;
}

/** The arrows go from the search through the problems, and any typing returns to the search. */
function moveFocus(event: KeyboardEvent): void {
  const { key, target, currentTarget, isComposing } = event;
  const stops = [...(currentTarget as Element).querySelectorAll<HTMLElement>("input, li button")];
  const at = stops.indexOf(target as HTMLElement);
  const sideways = at > 0 ? 1 : 0;
  const step = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -sideways, ArrowRight: sideways }[key];
  if (step && !isComposing) {
    event.preventDefault();
    stops.at((at + step) % stops.length)?.focus();
  } else if (/^(\S|Backspace|Process)$/.test(key)) {
    stops[0].focus();
  }
}

export function openPicker(app: App): void {
  const words = pickerWords[app.language];
  let query = "";

  function choose(problem?: Problem): void {
    if (!problem) return;
    dialog.element.close();
    // Whoever looks a problem up wants its examples and its input box next.
    app.panels.showInput(true);
    if (problem.hasJudge) app.progress.practise();
    chooseProblem(app, problem);
  }
  function type({ target }: Event): void {
    query = (target as HTMLInputElement).value.trim();
    dialog.update();
  }
  function submit(event: Event): void {
    event.preventDefault();
    choose(findProblems(query, app.language)[0]);
  }

  const dialog = openDialog(words.title, app.words.close, () => {
    const found = findProblems(query, app.language);
    const status = found.length > 0 ? words.found(found.length) : query && words.noneFound;
    // A phone's keyboard would cover the pictures, so there the search waits to be tapped.
    return html`<form role="search" @submit=${submit}>
        <input type="text" enterkeyhint="go" autocomplete="off" autocapitalize="off" spellcheck="false"
          aria-label=${words.search} placeholder=${words.hint}
          ?autofocus=${!matchMedia("(pointer: coarse)").matches} @input=${type}></form>
      <p role="status" class=${query && found.length === 0 ? "note" : "unseen"}>${status}</p>
      ${
        found.length > 0
          ? html`<ul class="matches">${found.map((problem) => entry(app, problem, choose))}</ul>`
          : everything(app, choose)
      }`;
  });
  dialog.element.className = "picker";
  dialog.element.addEventListener("keydown", moveFocus);
  // A problem that was chosen just before may still be on its way.
  dialog.element.addEventListener("close", app.subscribe(dialog.update));
}

/** The problem on show, which opens the picker, how many are solved, and the core problems. */
export function problemNav(app: App): TemplateResult {
  const { words, language, session, progress } = app;
  const solved = words.solved(progress.solved.length, curriculum.length);
  const current = session.board?.problem;
  const shortcuts = coreProblems.map(
    (problem) => html`<button class="quiet" aria-pressed=${problem === current}
      title=${fullName(problem, language)}
      @click=${() => chooseProblem(app, problem)}>${topicOf(problem)[language].name}</button>`,
  );
  const name = current ? fullName(current, language) : "…";
  const twoLines = (problem: Problem): TemplateResult =>
    html`<small>${shortName(problem, language)}</small> ${problemWords[problem.id][language].title}`;
  return html`<nav aria-label=${words.problems}>
    <button class="current-problem" value=${current?.id ?? ""} aria-haspopup="dialog"
      aria-label="${words.problem}: ${name}" title=${words.allProblems}
      @click=${() => openPicker(app)}><span>${current ? twoLines(current) : name}</span>${icon(chevron)}</button>
    <p class="solved" title=${solved} ?hidden=${progress.solved.length === 0}><span>${solved}</span>
      <span aria-hidden="true">${icon(check)}${progress.solved.length}/${curriculum.length}</span></p>
    <div class="core">${shortcuts}</div>
  </nav>`;
}
