// Choosing a problem: the buttons in the header, and the dialog that has them all.

import { html, nothing, type TemplateResult } from "lit/html.js";
import chevron from "lucide-static/icons/chevron-down.svg";
import { icon } from "../../element/markup.ts";
import { type Problem, problemOf } from "../../engine/problems.ts";
import { problemWords } from "../../families/problems.ts";
import { problemsByTopic, topicOf } from "../../families/topics.ts";
import type { Language } from "../../words/language.ts";
import { pickerWords } from "../../words/picker.ts";
import { openDialog } from "../dialog.ts";
import type { App } from "../playground/app.ts";
import { chooseProblem } from "../playground/opening.ts";
import { findProblems } from "./search.ts";
import { drawThumbnail, exampleScene } from "./thumbnail.ts";

const coreProblems = ["programmers-1844", "boj-2206", "boj-16946", "leetcode-317"].map(problemOf);

const cards = problemsByTopic().map(([topic, problems]) => ({
  topic,
  problems,
  thumbnail: document.createElement("canvas"),
}));

/** A judge's label reads the same in any language. A board with no judge goes by its topic. */
export const shortName = (problem: Problem, language: Language): string =>
  problem.hasJudge ? problemWords[problem.id].label : topicOf(problem)[language].name;

export const fullName = (problem: Problem, language: Language): string =>
  `${shortName(problem, language)} · ${problemWords[problem.id][language].title}`;

type Choose = (problem: Problem) => void;

const isCurrent = ({ session }: App, problem: Problem): unknown =>
  session.board?.problem === problem ? "true" : nothing;

function topicCard(app: App, card: (typeof cards)[number], choose: Choose): TemplateResult {
  const { topic, problems, thumbnail } = card;
  const { name, gist } = topic[app.language];
  const chips = problems.map((problem) => {
    const title = fullName(problem, app.language);
    return html`<button value=${problem.id} aria-label=${title} title=${title}
      aria-current=${isCurrent(app, problem)} @click=${() => choose(problem)}>${shortName(problem, app.language)}</button>`;
  });
  // The picture repeats one of the buttons, so the keyboard and screen readers pass it by.
  return html`<li class="idea">
    <div class="picture" aria-hidden="true" @click=${() => choose(app.boards.lastOf(problems) ?? problems[0])}>${thumbnail}</div>
    <h3>${name} <small>${gist}</small></h3>
    <div class="row">${chips}</div>
  </li>`;
}

function match(app: App, problem: Problem, choose: Choose): TemplateResult {
  const { title } = problemWords[problem.id][app.language];
  return html`<li><button class="quiet" value=${problem.id} aria-current=${isCurrent(app, problem)}
    @click=${() => choose(problem)}><b>${shortName(problem, app.language)}</b> <span>${title}</span>
    <small>${topicOf(problem)[app.session.language].name}</small></button></li>`;
}

/** The arrows go from the search through the problems, and any typing returns to the search. */
function moveFocus(event: KeyboardEvent): void {
  const { key, target, currentTarget, isComposing } = event;
  const stops = [...(currentTarget as Element).querySelectorAll<HTMLElement>("input, [value]")];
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
          ? html`<ul class="matches">${found.map((problem) => match(app, problem, choose))}</ul>`
          : html`<ul class="ideas">${cards.map((card) => topicCard(app, card, choose))}</ul>`
      }`;
  });
  dialog.element.className = "picker";
  dialog.element.addEventListener("keydown", moveFocus);
  // A problem that was chosen just before may still be on its way.
  dialog.element.addEventListener("close", app.subscribe(dialog.update));

  for (const { problems, thumbnail } of cards) {
    // The picker works without a picture, and a problem that cannot be had says so when chosen.
    exampleScene(problems[0], app.language).then(
      (scene) => drawThumbnail(thumbnail, scene, app.session.palette),
      () => {},
    );
  }
}

/** The problem on show, which opens the picker, and the core problems beside it. */
export function problemNav(app: App): TemplateResult {
  const { words, language, session } = app;
  const current = session.board?.problem;
  const shortcuts = coreProblems.map(
    (problem) => html`<button class="quiet" aria-pressed=${problem === current}
      title=${fullName(problem, language)}
      @click=${() => chooseProblem(app, problem)}>${topicOf(problem)[language].name}</button>`,
  );
  const name = current ? fullName(current, language) : "…";
  return html`<nav aria-label=${words.problems}>
    <button class="current-problem" value=${current?.id ?? ""} aria-haspopup="dialog"
      aria-label="${words.problem}: ${name}" title=${words.allProblems}
      @click=${() => openPicker(app)}><span>${name}</span>${icon(chevron)}</button>
    <div class="core">${shortcuts}</div>
  </nav>`;
}
