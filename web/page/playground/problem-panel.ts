import { html, nothing, type TemplateResult } from "lit/html.js";
import { problemWords } from "../../content/problems/index.ts";
import { type Problem, problemOf, problemTable } from "../../engine/problems.ts";
import { type Board, budgetOf, topicOf } from "../../state/board.ts";
import type { App, PageWords } from "./app.ts";
import { numberField, select } from "./controls.ts";
import { chooseProblem } from "./opening.ts";

/** In these problems the regions are made of 1, and it would mislead to call 0 a wall. */
export const fillsRegions = ({ kind, open }: Problem): boolean => kind === "regions" && open === 1;

function conventions(words: PageWords, problem: Problem): string[] {
  const { open, wall, land, building, obstacle } = words.meaning;
  let meanings = problem.open ? [wall, open] : [open, wall];
  if (fillsRegions(problem)) meanings = [words.outOfRegion, words.inRegion];
  if (problem.kind === "house") meanings = [land, building, obstacle];
  const chips = meanings.map((meaning, digit) => `${problem.symbols[digit]} ${meaning}`);
  if (problem.hasEnds) chips.push(words.marksEnds);
  if (problem.kind === "regions") return chips;
  return [...chips, problem.output === "cells" ? words.countsCells : words.countsMoves];
}

export function problemPanel(app: App, board: Board): TemplateResult {
  const { words, language, session } = app;
  const { problem, grid } = board;
  const { rule, url } = problemWords[problem.id];
  const choices = problemTable
    .filter((other) => topicOf(other) === topicOf(problem))
    .map(({ id }): [string, string] => [
      id,
      `${problemWords[id].label} · ${problemWords[id].title[language]}`,
    ]);
  const setBudget = (breaks: number): void => session.edit({ problem, grid: { ...grid, breaks } });
  const budget = html`<label class="row spread">${words.budget}
    ${numberField(words.budget, budgetOf(board), [0, 2 ** 24], setBudget)}</label>`;

  return html`<section class="problem">
    ${select(words.problem, choices, problem.id, (id) => chooseProblem(app, problemOf(id)))}
    <p class="rule">${rule[language]} <a href=${url} target="_blank" rel="noopener">${words.statement}</a></p>
    <ul class="row conventions">${conventions(words, problem).map((text) => html`<li>${text}</li>`)}</ul>
    ${problem.hasBudget ? budget : nothing}
  </section>`;
}
