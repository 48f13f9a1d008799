import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Problem } from "../../engine/problems.ts";
import { problemWords } from "../../families/problems.ts";
import { type Board, budgetOf } from "../../model/board.ts";
import type { App } from "./app.ts";
import { numberField } from "./controls.ts";
import { carryPicture } from "./opening.ts";

function carryButton(app: App, problem: Problem): unknown {
  if (app.left?.to !== problem) return nothing;
  const { board } = app.left;
  return html`<div><button class="link" @click=${() => carryPicture(app, board, problem)}>
    ${app.words.carry(problemWords[board.problem.id].label)}</button></div>`;
}

export function problemPanel(app: App, board: Board): TemplateResult {
  const { words, language, session } = app;
  const { problem, grid } = board;
  const { url } = problemWords[problem.id];
  const { rule } = problemWords[problem.id][language];
  const setBudget = (breaks: number): void => session.edit({ problem, grid: { ...grid, breaks } });
  const name = problem.jumps.length > 0 ? words.jumpBudget : words.budget;
  const budget = html`<label class="row spread">${name}
    ${numberField(app, name, budgetOf(board), [0, 2 ** 24], setBudget)}</label>`;

  return html`<section class="problem">
    <p class="rule">${rule} ${url && html`<a href=${url} target="_blank" rel="noopener">${words.statement}</a>`}</p>
    <ul class="row conventions">${session.view?.conventions.map((text) => html`<li>${text}</li>`)}</ul>
    ${problem.hasBudget ? budget : nothing}${carryButton(app, problem)}
  </section>`;
}
