import { html, type TemplateResult } from "lit/html.js";
import dices from "lucide-static/icons/dices.svg";
import { loadLab } from "../../element/on-demand.ts";
import { limits } from "../../engine/generated/limits.ts";
import type { Board } from "../../state/board.ts";
import { clear, resize, swapDigits } from "../../state/edit.ts";
import type { App } from "./app.ts";
import { iconButton, numberField } from "./controls.ts";
import { open } from "./opening.ts";

const patterns = ["maze", "caves", "random", "town"] as const;

const recipe = { pattern: patterns[0] as (typeof patterns)[number], seed: 7 };

function generate(app: App, change: Partial<typeof recipe>): void {
  const { pattern, seed } = Object.assign(recipe, change);
  const { problem, grid } = app.session.board as Board;
  open(app, async (signal) => {
    const { thread } = await loadLab();
    const made = await thread.call("generate", [problem.id, pattern, grid.rows, grid.cols, seed], {
      signal,
    });
    return { problem, grid: { ...made, breaks: grid.breaks } };
  });
}

export function gridPanel(app: App, board: Board): TemplateResult {
  const { words, session } = app;
  const { rows, cols } = board.grid;
  const [zero, one] = board.problem.symbols;
  const sides: [number, number] = [1, limits.side];
  const newSeed = (): void => generate(app, { seed: Math.floor(Math.random() * 10_000) });
  return html`<section>
    <h2>${words.grid}</h2>
    <div class="row">
      ${numberField(words.rows, rows, sides, (count) => session.edit(resize(board, count, cols)))} ×
      ${numberField(words.cols, cols, sides, (count) => session.edit(resize(board, rows, count)))}
    </div>
    <div class="row even">${patterns.map(
      (pattern) =>
        html`<button @click=${() => generate(app, { pattern })}>${words.pattern[pattern]}</button>`,
    )}</div>
    <div class="row">
      <label class="row">${words.seed}
        ${numberField(words.seed, recipe.seed, [0, 2 ** 32 - 1], (seed) => generate(app, { seed }))}</label>
      ${iconButton(dices, words.newSeed, newSeed)}
    </div>
    <div class="row">
      <button class="link" @click=${() => session.edit(clear(board))}>${words.clear}</button>
      <button class="link" @click=${() => session.edit(swapDigits(board))}>${words.swap(zero, one)}</button>
    </div>
  </section>`;
}
