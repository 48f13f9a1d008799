import { html, nothing, type TemplateResult } from "lit/html.js";
import dices from "lucide-static/icons/dices.svg";
import { searchOptionsOf } from "../../board/algorithms.ts";
import type { Board } from "../../board/board.ts";
import { clear, resize, swapDigits } from "../../board/edit.ts";
import { hasScale, isBlank, isPainted } from "../../board/tiles.ts";
import { iconButton } from "../../element/controls.ts";
import type { Pattern } from "../../engine/generate.ts";
import { limits } from "../../engine/generated/limits.ts";
import { longestSide, type Problem } from "../../engine/problems.ts";
import { spare } from "../../worker/core.ts";
import type { App } from "./app.ts";
import { numberField } from "./controls.ts";
import { open } from "./opening.ts";
import type { Recipe } from "./panels.ts";
import { scrollToAnswer } from "./scrolling.ts";

const patternsOf = (problem: Problem): Pattern[] => [
  "maze",
  "caves",
  "random",
  hasScale(problem) ? "terrain" : "town",
];

const firstRecipe: Recipe = { pattern: "maze", seed: 7 };

/** Generated boards replace one another among the recent ones. */
const generated = {};

function generate(app: App, change: Partial<Recipe>): void {
  const { problem, grid } = app.session.board as Board;
  const wanted = { ...firstRecipe, ...app.panels.recipe, ...change };
  const { seed } = wanted;
  const pattern = patternsOf(problem).includes(wanted.pattern) ? wanted.pattern : "maze";
  app.panels.chooseRecipe({ pattern, seed });
  async function make(signal: AbortSignal): Promise<Board> {
    const made = await spare.call("generate", [problem.id, pattern, grid.rows, grid.cols, seed], {
      signal,
    });
    const board = { problem, grid: { ...made, breaks: grid.breaks, ...searchOptionsOf(grid) } };
    return app.boards.introduce(board, { kind: "own", series: generated });
  }
  open(app, make, scrollToAnswer);
}

/** The board that each resized one was cut from, so that growing it again restores the cells. */
const uncut = new WeakMap<Board, Board>();

function setSize(app: App, board: Board, rows: number, cols: number): void {
  const whole = uncut.get(board) ?? board;
  const resized = resize(whole, rows, cols);
  uncut.set(resized, whole);
  // A cut loses cells, so the whole board stays among the recent ones.
  const cuts = rows < whole.grid.rows || cols < whole.grid.cols;
  if (cuts) app.show(resized, { kind: "own", series: whole });
  else app.session.edit(resized);
}

function generators(app: App, board: Board): TemplateResult {
  const { words, session } = app;
  const { recipe } = app.panels;
  const { rows, cols } = board.grid;
  const [zero, one] = board.problem.symbols;
  const sideRange = (otherSide: number): [number, number] => [
    1,
    Math.min(longestSide(board.problem), Math.floor(limits.side ** 2 / otherSide)),
  ];
  const newSeed = (): void => generate(app, { seed: Math.floor(Math.random() * 10_000) });
  const seed = html`<div class="row">
    <label class="row">${words.seed}
      ${numberField(app, words.seed, (recipe ?? firstRecipe).seed, [0, 2 ** 32 - 1], (seed) => generate(app, { seed }))}</label>
    ${iconButton(dices, words.newSeed, newSeed)}
  </div>`;
  if (isBlank(board.problem)) {
    const setSide = (side: number): void => setSize(app, board, side, side);
    return html`<label class="row">${words.side} ${numberField(app, words.side, rows, [1, limits.side], setSide)}</label>
      ${seed}`;
  }
  const swap = html`<button class="link" @click=${() => session.edit(swapDigits(board))}>${words.swap(zero, one)}</button>`;
  return html`<div class="row">
      ${numberField(app, words.rows, rows, sideRange(cols), (count) => setSize(app, board, count, cols))} ×
      ${numberField(app, words.cols, cols, sideRange(rows), (count) => setSize(app, board, rows, count))}
    </div>
    <div class="row even">${patternsOf(board.problem).map(
      (pattern) =>
        html`<button @click=${() => generate(app, { pattern })}>${words.pattern[pattern]}</button>`,
    )}</div>
    ${recipe ? seed : nothing}
    <div class="row">
      <button class="link" @click=${() => app.show(clear(board))}>${words.clear}</button>
      ${board.problem.tiles[0].unique || !isPainted(board.problem.tiles[0]) ? nothing : swap}
    </div>`;
}

export function gridPanel(app: App, board: Board): TemplateResult {
  const { words, panels } = app;
  return html`<section>
    <button class="disclose" aria-expanded=${panels.generatorsShown} @click=${() => panels.toggleGenerators()}>${words.grid}</button>
    ${panels.generatorsShown ? generators(app, board) : nothing}
  </section>`;
}
